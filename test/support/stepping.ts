// The debugger's cursor on a real recording, without the editor and the judge's process between them.
import { EventEmitter, on } from 'node:events';
import { Cursor } from '../../src/extension/debugging/cursor';
import { describeValue, evaluate } from '../../src/extension/debugging/values';
import { debugRun } from '../../src/judge';
import { breakpointAt } from '../../src/shared/stepping';

const LONE = { kind: 'tiles', board: [[8]] };

/** Gives what `use` does, or the refusal. */
export async function stepping({ path, text, cases = [LONE], ...rest }, use) {
  const [own, questions, waiting] = [new AbortController(), new EventEmitter(), []];
  const next = () => new Promise((resolve) => waiting.push(resolve));
  const request = { path, text, problem: 12100, cases, ...rest };
  const control = { signal: own.signal, onEvent: (event) => waiting.shift()(event) };
  const outlined = next();
  const job = debugRun(request, control, on(questions, 'ask', { signal: own.signal }));
  try {
    const first = await Promise.race([outlined, job]);
    if (!first.outline) return first;
    const link = {
      repeats: true,
      async ask(question) {
        questions.emit('ask', question);
        const answer = await Promise.race([next(), job]);
        link.repeats = answer.repeats;
        return answer;
      },
      onStop() {},
      onFailure(error) {
        throw error;
      },
    };
    const cursor = await Cursor.open(request, first.outline, link);
    const read = (expression, variables = cursor.step.variables) => {
      const found = evaluate(expression, variables);
      return found && describeValue(found);
    };
    const runTo = (line, direction = 1) =>
      cursor.move({ direction, breakpoints: breakpointAt(cursor.outline.places, line).sites });
    return await use({ cursor, link, read, runTo });
  } finally {
    own.abort();
    await job.catch(() => {});
  }
}

import assert from 'node:assert/strict';
import { problemById } from '../../src/core/problems/registry';
import { tryInputs } from '../../src/judge/jobs/try-inputs';
import { LAZY_SOLUTION } from '../support/solutions.mjs';

const [LONE, PAIR] = ['1\n8\n', '2\n2 2\n0 0\n'];

async function verdictsOf(text, inputs) {
  const verdicts = [];
  await tryInputs(
    { path: 'main.js', text, problem: 12100, inputs: inputs.map((input) => problemById(12100).parse(input)) },
    {
      signal: new AbortController().signal,
      onEvent: ({ index, report }) => (verdicts[index] = report.verdict),
    },
  );
  return verdicts;
}

describe('several inputs in one build', () => {
  it('each get a verdict, whatever the others got', async () => {
    const text =
      LAZY_SOLUTION.replace('console.log(', 'const best = (') +
      'if (best === 16) throw 0;\nconsole.log(best);';
    assert.deepEqual(await verdictsOf(text, [PAIR, '1\n16\n', LONE]), [
      'wrong-answer',
      'runtime-error',
      'accepted',
    ]);
  });

  it('get none from a program that holds its input in a string', async () => {
    const text = `const input = \`\n3\n2 2 2\n4 4 4\n8 8 8\n\`;\nconsole.log(input.trim().split(/\\s+/).at(-1));`;
    await assert.rejects(verdictsOf(text, [PAIR]), ({ obstacle }) => obstacle.code === 'ignores-input');
  });
});

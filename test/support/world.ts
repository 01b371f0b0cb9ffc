// A session with all that is around it: files, and searches and judges that end when a test says so.
import assert from 'node:assert/strict';
import { outputOf } from '../../src/core/problems/problem';
import { problemById } from '../../src/core/problems/registry';
import { answersTo, solve } from '../../src/core/solve';
import { answerOf, taskFor } from '../../src/core/task';
import { filesOfSaved } from '../../src/extension/session/saving';
import { CLOSED, filesOf } from '../../src/extension/session/session';
import { Source } from '../../src/extension/session/source';
import { transition } from '../../src/extension/session/transition';
import { viewOf } from '../../src/extension/session/view';
import { SAVED_VERSION, readSavedPanel } from '../../src/shared/stored/panel';

const FAILING_INPUT = {
  12094: '1\n8\n',
  12100: '1\n16\n',
  14891: `${'00000000\n'.repeat(4)}1\n1 1\n`,
  'swea-4013': `2\n${['1 1', '2 -1'].map((turn) => `1\n${'0 0 0 0 0 0 0 1\n'.repeat(4)}${turn}\n`).join('')}`,
  'swea-6109': '3\n1 left\n2\n1 up\n4\n1 down\n8\n',
  12209: '1\n1 left\n16\n',
  'kattis-2048': `${'2 2 0 0\n'.repeat(4)}0\n`,
};

function outcomeOf({ type, request }) {
  const { problem, text, cases = problemById(problem).parse(FAILING_INPUT[problem]) } = request;
  const answers = cases.map((puzzle) => answerOf(solve(taskFor(puzzle, problem))));
  const input = problemById(problem).write(cases);
  const [first] = answers;
  const isNumber = typeof first === 'number' && !problemById(problem).batch;
  const expected = isNumber ? first : outputOf(problemById(problem), answers);
  const trial = {
    verdict: 'wrong-answer',
    input,
    expected,
    actual: text,
    stderr: '',
    ms: 1,
    ...(cases.length > 1 && { wrongCase: 1 }),
  };
  if (type === 'run') return { type: 'ran', run: { trial, tool: 'tool', advice: [] } };
  const verdict = text.includes('right')
    ? { verdict: 'accepted' }
    : { verdict: 'wrong-answer', failure: trial };
  return {
    type: 'judged',
    report: { problem, tool: 'tool', otherTools: [], passed: 1, total: 1, advice: [], ...verdict },
  };
}

function resultOf({ job, input, isStopped }) {
  if (job === 'answers') return answersTo(input.puzzle, input.problems);
  return isStopped && input.limit > 0
    ? { ...solve({ ...input, limit: 0 }), limit: input.limit }
    : solve(input);
}

export class World {
  session = CLOSED;
  /** Started and not yet ended. Dropped ones stay, since their results may be on the way. */
  pending = [];

  constructor(public files) {}

  get view() {
    return viewOf(this.session);
  }

  snapshot(name) {
    return { file: { uri: `file:///${name}`, path: `/${name}`, name }, text: this.files[name] };
  }

  send(event) {
    const { session, work } = transition(this.session, event);
    this.session = session;
    for (const each of work) {
      if (each.type === 'start-job') this.pending.push({ ...each.order });
      else if (each.type === 'start-judge') this.pending.push({ ticket: each.ticket, order: each.job });
      else if (each.type === 'read-file') this.read(each.uri.slice('file:///'.length));
      else
        for (const job of this.pending.filter(
          ({ job, ticket }) => job === each.job && ticket === each.ticket,
        ))
          Object.assign(job, each.type === 'drop-job' ? { isDropped: true } : { isStopped: true });
    }
    return this;
  }

  read(name, now = name) {
    const uri = `file:///${name}`;
    return filesOf(this.session).includes(uri)
      ? this.send({ type: 'file-read', uri, snapshot: this.snapshot(now) })
      : this;
  }

  write(name, text) {
    this.files[name] = text;
    return this.read(name);
  }

  rename(name, now) {
    [this.files[now], this.files[name]] = [this.files[name], undefined];
    return this.read(name, now);
  }

  solve(name, index = 0, problem) {
    return this.send({ type: 'solve', place: { source: new Source(this.snapshot(name)), index }, problem });
  }

  judge(name, problem) {
    const { file, text } = this.snapshot(name);
    return this.send({ type: 'judge', file, request: { path: file.path, text, problem } });
  }

  run(name, problem) {
    const { file, text } = this.snapshot(name);
    return this.send({ type: 'run', file, submission: { path: file.path, text }, problem });
  }

  /** The judge in progress comes to a phase, with `found` added to its report of a failure. */
  reach(phase, found = {}) {
    const { ticket, order } = this.pending.findLast((each) => each.order?.type === 'judge') ?? {};
    const report = order && outcomeOf(order).report;
    if (!report?.failure) return this;
    const events = [
      { type: 'failure-known', report: { ...report, ...found } },
      { type: 'phase-began', phase },
    ];
    return this.send({ type: 'judge-events', ticket, events });
  }

  finish(index) {
    const [work] = this.pending.splice(index, 1);
    const { job, key, ticket, order, isStopped } = work;
    if (job)
      return this.send({ type: 'job-report', report: { job, key, stage: 'result', value: resultOf(work) } });
    return this.send({
      type: 'judge-outcome',
      ticket,
      outcome: isStopped ? { type: 'cancelled' } : outcomeOf(order),
    });
  }

  /** Ends the searches, and with `all` the judges too. */
  settle(all = true) {
    for (let next; (next = this.pending.findIndex(({ job }) => all || job)) >= 0;) this.finish(next);
    return this;
  }

  /** `stored` is what the webview keeps, and goes through JSON as it does in the editor. */
  reload(stored = { version: SAVED_VERSION, ...this.view.saved, speed: 1 }) {
    const saved = readSavedPanel(JSON.parse(JSON.stringify(stored)));
    assert.ok(saved, 'what was stored cannot be read');
    [this.session, this.pending] = [CLOSED, []];
    const snapshots = filesOfSaved(saved).map((uri) => this.snapshot(uri.slice('file:///'.length)));
    return this.send({ type: 'restored', saved, snapshots });
  }
}

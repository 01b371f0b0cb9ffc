// Random sequences of edits, renames and judgements, held to the test's own log of what was run.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { holds } from '../support/arbitraries';
import { World } from '../support/world';
import { problemById } from '../../src/core/problems/registry';
import { shownRowOf } from '../../src/extension/folder/rows';
import { knownOf, recordAfter, submittedOf, verdictOf } from '../../src/extension/session/record';
import { suspicionOf } from '../../src/extension/session/suspicion';
import { entriesOf } from '../../src/extension/testing/entries';
import { statesOf } from '../../src/extension/testing/states';
import { fingerprintOf } from '../../src/judge/building/fingerprint';
import { resultOf } from '../../src/shared/rows';

const INPUTS = ['1\n2\n', '1\n4\n', '1\n8\n'];
const WHERE = { suspects: [{ line: 3, reason: { code: 'repairs' } }] };
const pick = (items, n) => items[n % items.length];

/** One solution with one module, and the three views of it. */
class Story {
  record = new Map();
  name = 'a.py';
  module = 'm0';
  inputs = INPUTS.slice(0, 1);
  /** Every ended job, the last first. */
  log = [];
  world = new World({ 'a.py': 't0' });
  jobs = [];

  get uri() {
    return `file:///${this.name}`;
  }

  get text() {
    return this.world.files[this.name];
  }

  get known() {
    return knownOf(this.record, this.uri);
  }

  get states() {
    const tests = [{ kind: 'suite' }, ...this.inputs.map((input) => ({ kind: 'kept', input }))];
    return statesOf(this.known, 12100, tests);
  }

  get row() {
    return shownRowOf(this.known, { file: this.name, standing: { type: 'cancelled' } });
  }

  get green() {
    const states = this.states.map(({ state }) => state);
    const card = this.world.view.judging;
    return {
      // As VS Code sums up an item's children.
      testing: states.includes('passed') && !states.includes('failed') && !states.includes('errored'),
      row: resultOf(this.row.row) === 'accepted' && !this.row.change,
      card: card?.stage.report?.verdict === 'accepted' && !card.change,
    };
  }

  send(event) {
    const before = this.record;
    const texts = {
      '': this.text && fingerprintOf(this.text),
      'm.py': this.module && fingerprintOf(this.module),
    };
    this.record = recordAfter(before, { uri: this.uri, texts, ...event });
    this.world.send({ type: 'record-changed', before, now: this.record });
    return this;
  }

  edit(text, module) {
    this.module = module;
    this.world.write(this.name, text);
    return this.send({ type: 'read' });
  }

  rename() {
    const old = this.uri;
    this.world.rename(this.name, (this.name = `x/${this.name}`));
    return this.send({ type: 'renamed', renaming: (uri) => (uri === old ? this.uri : undefined) });
  }

  /** Of one input, or else of the suite. */
  start(input) {
    const { text, module, inputs } = this;
    if (text && module) this.jobs.push({ text, module, inputs, input });
    return this;
  }

  end(fails, more = {}, index = 0) {
    const [job] = this.jobs.splice(index, 1);
    if (!job) return this;
    const { text, module, inputs, input } = job;
    const failure = fails ? { input: input ?? INPUTS[0], actual: `${text} ${module}` } : undefined;
    const modules = [{ name: 'm.py', fingerprint: fingerprintOf(module) }];
    const report = {
      problem: 12100,
      verdict: fails ? 'wrong-answer' : 'accepted',
      failure,
      modules,
      advice: [],
      ...more,
    };
    const submitted = submittedOf({ path: this.name, text, problem: 12100 });
    this.log.unshift({ ...job, fails });
    const judgement = { ...submitted, input, ownInputs: inputs, stage: { name: 'judged', report } };
    return this.send({ type: 'judged', judgement });
  }

  showCard() {
    const judgement = verdictOf(this.known);
    if (judgement)
      this.world.send({ type: 'show-judgement', file: this.world.snapshot(this.name).file, judgement });
    return this.send({ type: 'read' });
  }
}

const ACTIONS = {
  edit: (story, n) => story.edit(pick(['t0', 't1', 't0', 't2', undefined], n), story.module),
  editModule: (story, n) => story.edit(story.text, pick(['m0', 'm1', 'm0', undefined], n)),
  rename: (story) => story.rename(),
  changeTests: (story, n) => (story.inputs = INPUTS.slice(0, n % 4)),
  startSuite: (story) => story.start(),
  startTest: (story, n) => story.start(pick(INPUTS, n)),
  judge: (story) => story.start().end(false, {}, story.jobs.length - 1),
  pass: (story, n) => story.end(false, {}, n % (story.jobs.length || 1)),
  fail: (story, n) => story.end(true, n % 2 ? { where: WHERE } : {}, n % (story.jobs.length || 1)),
  cancel: (story, n) => story.jobs.splice(n % 3, 1),
  showCard: (story) => story.showCard(),
};

/** What the log says of today's files. */
function truthOf({ log, text, module, inputs }) {
  const today = log.filter((job) => job.text === text && job.module === module);
  const at = today.findIndex(({ input }) => input === undefined);
  const [suite, since] = [today[at], today.slice(0, at)];
  const lastRunOf = (input) => since.find((job) => job.input === input);
  const isAccepted = suite?.fails === false && !INPUTS.some((input) => lastRunOf(input)?.fails);
  const hasPassed = (input) =>
    suite.inputs.includes(input) ||
    today.some((job) => !job.fails && (job.input === input || (!job.input && job.inputs.includes(input))));
  return {
    hasVerdict: suite !== undefined,
    isAccepted,
    hasPassedAll: isAccepted && inputs.every(hasPassed),
    isSettled: isAccepted && inputs.every((input) => suite.inputs.includes(input)),
  };
}

describe('the record of a solution', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(63)), {
    maxLength: 40,
    size: 'max',
  });

  it('makes every view green only when, and as soon as, these very files have passed everything', () =>
    holds(400, steps, (script) => {
      const story = new Story();
      for (const [action, n] of script) {
        ACTIONS[action](story, n);
        const { hasVerdict, isAccepted, hasPassedAll, isSettled } = truthOf(story);
        const { green, world } = story;
        assert.equal(green.row, isAccepted);
        assert.ok(hasPassedAll || !green.testing, 'the Testing view is green too soon');
        assert.ok(green.testing || !isSettled, 'the Testing view is not green');
        assert.equal(story.row.judgement !== undefined && !story.row.change, hasVerdict);
        if (world.view.judging)
          assert.deepEqual([green.card, !world.view.judging.change], [isAccepted, hasVerdict]);
        const today = `${story.text} ${story.module}`;
        if (suspicionOf(world.session)) assert.equal(world.view.judging.stage.report.failure.actual, today);
        for (const { state, doubt, judgement } of story.states)
          if (state === 'failed') assert.equal(judgement.stage.report.failure.actual === today, !doubt);
      }
    }));

  it('stays red when a rerun passes its cases and is cancelled in the suite', () => {
    const story = new Story().start().end(true);
    const states = () => story.states.map(({ state, doubt }) => [state, doubt].join(' ').trim());
    story.edit('t1', 'm0').start(INPUTS[0]).end(false);
    assert.deepEqual(states(), ['failed changed', 'passed']);
    story.start().end(false).edit('t2', 'm0');
    assert.deepEqual(states(), ['skipped not-run', 'skipped not-run']);
    story.start(INPUTS[0]).end(false);
    assert.deepEqual(states(), ['errored not-run', 'passed']);
  });

  it('says that a module has changed, and takes it back on an undo', () => {
    const story = new Story().start().end(false).showCard();
    const changes = () => [story.world.view.judging.change, verdictOf(story.known) && story.green.row];
    story.edit('t0', 'm1');
    assert.deepEqual(changes(), ['module', false]);
    story.edit('t0', 'm0');
    assert.deepEqual(changes(), [undefined, true]);
  });

  it('keeps the suspect line when Judge All finds the same failure without looking for it', () => {
    const story = new Story().start().end(true, { where: WHERE }).showCard().start().end(true);
    assert.deepEqual([suspicionOf(story.world.session).marks[0].line, story.states[0].suspectLine], [3, 3]);
  });

  it('does not call a test passed that an accepted suite may have excused', () => {
    const story = new Story().start().end(false, { advice: [{ code: 'slow-on-hard-boards', count: 1 }] });
    assert.deepEqual(
      story.states.map(({ state }) => state),
      ['passed', 'skipped'],
    );
  });
});

describe('a test file’s item', () => {
  it('keeps its id when the file is edited, and while it is damaged', () => {
    const problem = problemById(12100);
    const file = { input: { name: '1.in', path: '/1.in' } };
    const idOf = (tests, unused = []) => entriesOf(problem, { tests, unused }, [], [])[0].id;
    const ids = [
      ...INPUTS.map((input) => idOf([{ cases: problem.parse(input), file, line: 1 }])),
      idOf([], [{ code: 'unused-test', file: '1.in', fileLine: 1, reason: '' }]),
    ];
    assert.equal(new Set(ids).size, 1);
  });
});

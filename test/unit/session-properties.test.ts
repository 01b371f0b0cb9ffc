// Random sequences of all that can happen, with searches and judges ending in any order.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { holds } from '../support/arbitraries';
import { FORMATS } from '../support/formats';
import { World } from '../support/world';
import { problemById } from '../../src/core/problems/registry';
import { answersTo } from '../../src/core/solve';
import { ownLimitOf, writeTask } from '../../src/core/task';
import { caseOf } from '../../src/extension/session/subject';
import { suspicionOf } from '../../src/extension/session/suspicion';
import { shownReport } from '../../src/shared/card';

const pick = (items, n) => items[n % items.length];

/** The test's own record of the files, and of which case and program the user means. */
class Story {
  serial = 0;
  names = { input: 'in.txt', 0: 'a/sol.py', 1: 'b/sol.py' };
  isDeleted = false;
  /** What the cards and the replay should be about. */
  meant = {};

  constructor(public format) {
    this.cases = [0, 1, 2].map(() => this.newCase());
    this.world = new World({ 'in.txt': this.text, 'a/sol.py': '# right', 'b/sol.py': '# wrong' });
  }

  newCase() {
    return { head: this.format.head(this.serial++), last: this.format.endings[0] };
  }

  get text() {
    return this.format.text(this.cases);
  }

  get isOnFile() {
    return this.world.session.subject?.place !== undefined;
  }

  edit(change) {
    if (this.isDeleted) return;
    change();
    this.world.write(this.names.input, this.text);
    // A case typed into the slot of one that is gone takes its place.
    const { cases } = this.world.view.origin ?? {};
    if (
      this.isOnFile &&
      !cases.isGone &&
      !this.cases.includes(this.meant.case) &&
      this.cases[cases.index] === this.added
    )
      this.meant.case = this.added;
    this.added = undefined;
  }

  submit(slot, n, start) {
    const program = n % 2;
    const text = this.world.files[this.names[program]];
    if (text === undefined) return;
    const { tickets } = this.world.session;
    start(this.names[program], pick(this.format.problems, n >> 1));
    if (this.world.session.tickets > tickets) this.meant[slot] = { program, text };
  }
}

const ACTIONS = {
  solve(story, n) {
    const found = pick(story.cases, n);
    if (!found || story.isDeleted) return;
    story.meant.case = found;
    story.world.solve(story.names.input, story.cases.indexOf(found));
  },
  switchCase(story, n) {
    const count = story.world.view.origin?.cases?.count;
    if (!count) return;
    if (story.isOnFile) story.meant.case = story.cases[n % count];
    story.world.send({ type: 'go-to-case', index: n % count });
  },
  edit: (story, n) =>
    story.edit(() =>
      Object.assign(pick(story.cases, n) ?? {}, {
        last: pick(
          [...story.format.endings.slice(1), story.format.damaged ?? story.format.endings[0]],
          n >> 2,
        ),
      }),
    ),
  state: (story, n) =>
    story.edit(() => Object.assign(pick(story.cases, n) ?? {}, { stated: story.format.answer(n % 5) })),
  addCase: (story, n) =>
    story.edit(() => story.cases.splice(n % (story.cases.length + 1), 0, (story.added = story.newCase()))),
  deleteCase: (story, n) => story.edit(() => story.cases.splice(n % 3, 1)),
  deleteOrRestoreFile(story) {
    story.isDeleted = !story.isDeleted;
    story.world.write(story.names.input, story.isDeleted ? undefined : story.text);
  },
  rename(story, n) {
    const file = pick(['input', 0, 1], n);
    story.world.rename(story.names[file], (story.names[file] = `x/${story.names[file]}`));
  },
  editProgram: ({ world, names }, n) =>
    world.write(names[n % 2], pick(['# right', '# wrong', undefined], n >> 1)),
  judge: (story, n) => story.submit('judging', n, (name, problem) => story.world.judge(name, problem)),
  run: (story, n) => story.submit('run', n, (name, problem) => story.world.run(name, problem)),
  setProblem: ({ world, format }, n) =>
    world.send({ type: 'set-problem', problem: pick(format.problems, n) }),
  setLimit: ({ world }, n) => world.send({ type: 'set-limit', limit: n % 7 }),
  paste({ world, meant }, n) {
    if (world.view.replay) meant.trace = { text: String(n), input: writeTask(world.view.replay.solved) };
    world.send({ type: 'set-trace', text: String(n) });
  },
  cancelSearch: ({ world }) => world.send({ type: 'stop-search' }),
  cancel: ({ world }, n) => world.send({ type: 'stop-attempt', slot: pick(['judging', 'run'], n) }),
  showVerdict: ({ world }) => world.send({ type: 'show-verdict' }),
  progress: ({ world }, n) => world.reach(pick(['explaining', 'repairing'], n), { where: { suspects: [] } }),
  finishOne: ({ world }, n) => world.pending.length > 0 && world.finish(n % world.pending.length),
  finishSearches: ({ world }) => world.settle(false),
  finishAll: ({ world }) => world.settle(),
  reload({ world, isDeleted }) {
    const { judging, saved, replay, fault } = world.view;
    // With its neighbours unknown, a deleted case could not be told from an edited one.
    if (isDeleted || (!saved?.case && !saved?.judging)) return;
    world.reload();
    if (judging?.stage.name === 'judged')
      assert.deepEqual(world.view.judging, { ...judging, ...(!saved.case && { isAside: false }) });
    if (
      replay &&
      !fault &&
      saved.case.limit === replay.solved.limit &&
      saved.case.problem === replay.solved.problem
    )
      assert.equal(world.settle().view.replay.key, replay.key);
  },
  close: ({ world }, n) => n % 4 === 0 && world.send({ type: 'closed' }),
};

function checkCase(story, { origin, replay, fault }) {
  if (!story.isOnFile) return;
  const { format } = story;
  const found = story.meant.case;
  const isGood = !story.isDeleted && story.cases.includes(found) && found.last !== format.damaged;
  assert.equal(origin.name, story.names.input);
  if (!isGood) return assert.ok(fault, 'a case that is gone or damaged is shown as current');
  assert.deepEqual([origin.cases.index, origin.cases.isGone], [story.cases.indexOf(found), false]);
  if (replay && !fault)
    assert.equal(writeTask(replay.solved), format.text([{ ...found, stated: undefined }]));
  const stated = format.statedOf?.(found, story.cases) ?? found.stated;
  if (origin.stated)
    assert.deepEqual(origin.stated, {
      value: stated,
      answers: answersTo(replay.solved, caseOf(story.world.session.subject).problems),
    });
  if (!story.world.pending.some(({ job }) => job))
    assert.deepEqual([replay !== null, fault, origin.stated?.value], [true, null, stated]);
}

function checkCards({ world, names, meant }, view) {
  const { judging, run, replay } = view;
  for (const slot of ['judging', 'run'].filter((each) => view[each])) {
    const { program, text } = meant[slot];
    assert.equal(view[slot].name, names[program]);
    assert.equal(view[slot].change === undefined, world.files[names[program]] === text);
    const trial = shownReport(view[slot].stage)?.failure ?? view[slot].stage.run?.trial;
    if (trial) assert.equal(trial.actual, text);
  }
  if (judging && !judging.isAside && replay) {
    const problem = problemById(judging.problem);
    const cases = problem.parse(shownReport(judging.stage).failure.input);
    const { index = 0, count = 1 } = view.origin.cases ?? {};
    assert.deepEqual([problem.write([cases[index]]), cases.length], [writeTask(replay.solved), count]);
  }
  const suspicion = suspicionOf(world.session);
  if (suspicion) assert.equal(world.files[suspicion.uri.slice('file:///'.length)], meant.judging.text);
  if (run?.stage.name === 'ran' && replay) {
    const { input } = run.stage.run.trial;
    const batch = world.session.subject.batch?.tasks;
    assert.deepEqual(
      [input, run.problem, ownLimitOf(replay.solved)],
      [problemById(run.problem).write(batch ?? [replay.solved]), replay.solved.problem, undefined],
    );
  }
  const running = [world.session.judging, world.session.run].filter(
    (attempt) => attempt?.stage.name === 'running',
  );
  const alive = world.pending.filter(({ ticket }) => ticket);
  assert.ok(
    running.every(({ ticket }) => alive.some((each) => each.ticket === ticket)),
    'a card waits for nothing',
  );
  assert.ok(
    alive.every(({ ticket, isStopped }) => isStopped || running.some((each) => each.ticket === ticket)),
    'a judge has no card',
  );
}

describe('whatever happens, in whatever order', () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('solve', 'finishAll', ...Object.keys(ACTIONS)), fc.nat(63)),
    {
      maxLength: 40,
      size: 'max',
    },
  );

  for (const [name, format] of Object.entries(FORMATS))
    it(`the panel shows nothing for the wrong file or case, nor as current when it is stale: ${name}`, () =>
      holds(format.runs ?? 100, steps, (script) => {
        const story = new Story(format);
        for (const [action, n] of script) {
          const wasOnCase = story.isOnFile;
          ACTIONS[action](story, n);
          const { view } = story.world;
          if (wasOnCase && !/judge|showVerdict|reload|close/.test(action))
            assert.ok(story.isOnFile, 'the case was replaced');
          checkCase(story, view);
          checkCards(story, view);
          if (view.trace)
            assert.deepEqual(
              { text: view.trace.text, input: writeTask(view.replay.solved) },
              story.meant.trace,
            );
        }
      }));
});

import assert from 'node:assert/strict';
import { BOARD, FOUR_GEARS } from '../support/samples.mjs';
import { World } from '../support/world';
import { Source } from '../../src/extension/session/source';
import { suspicionOf } from '../../src/extension/session/suspicion';
import { exportedViewOf } from '../../src/extension/session/view';

const board = (tile) => `2\n${tile} ${tile}\n2 4\n`;
const [A, B, C] = [16, 64, 256].map(board);
const text = (...cases) => cases.join('\n');
const world = () =>
  new World({ 'in.txt': text(A, B, C), 'b.txt': BOARD, 'a/sol.py': '# right', 'b/sol.py': '# wrong' });
const onB = () => world().solve('in.txt', 1).settle();
const answer = ({ view }) => view.replay?.solved.result.answer;
const standing = (each) => [answer(each), each.view.origin.cases.index, each.view.fault?.message];

describe('the panel’s case', () => {
  const edits = {
    'it is edited': [text(A, board(32), C), 64, 1],
    'a case is put above it': [text(board(8), A, B, C), 128, 2],
    'it is edited, and a case is put just above it': [text(A, BOARD, '2\n64 64\n2 8\n', C), 128, 2],
    'every case is edited': [text(...[8, 32, 512].map(board)), 64, 1],
    'one case comes above it and one goes below': [text(board(8), A, B), 128, 2],
    'it is moved': [text(B, A, C), 128, 0],
  };
  for (const [edit, [edited, expected, index]] of Object.entries(edits))
    it(`is followed when ${edit}`, () =>
      assert.deepEqual(standing(onB().write('in.txt', edited).settle()), [expected, index, undefined]));

  for (const [edit, [edited, expected, index]] of Object.entries(edits))
    it(`is found after a reload when, unwatched, ${edit}`, () => {
      const unwatched = onB();
      unwatched.files['in.txt'] = edited;
      assert.deepEqual(standing(unwatched.reload().settle()), [expected, index, undefined]);
    });

  it('is found after a reload when, unwatched, its selection has moved', () => {
    const unwatched = world();
    const start = text(A, B).indexOf(B);
    const source = new Source(unwatched.snapshot('in.txt'), { start, end: start + B.length });
    unwatched.send({ type: 'solve', place: { source, index: 0 } }).settle();
    unwatched.files['in.txt'] = text(board(32), A, B, C);
    assert.deepEqual(standing(unwatched.reload().settle()), [128, 0, undefined]);
  });

  it('is told from its twin', () => {
    const twins = world()
      .write('in.txt', text(A, A, A))
      .solve('in.txt', 1)
      .settle();
    assert.deepEqual(standing(twins.write('in.txt', text(A, B, A)).settle()), [128, 1, undefined]);
  });

  it('stays gone once deleted, whatever happens to its neighbours', () => {
    const gone = onB()
      .write('in.txt', text(A, C))
      .write('in.txt', text(board(8), A, '2\n256 256\n2 8\n'));
    assert.deepEqual(standing(gone.settle()), [128, 2, 'in.txt no longer holds this case.']);
    assert.deepEqual(standing(gone.reload().settle()), [128, 2, 'in.txt no longer holds this case.']);
    gone.send({ type: 'go-to-case', index: 2 }).send({ type: 'go-to-case', index: 1 });
    assert.deepEqual(standing(gone.settle()), [32, 1, undefined]);
  });

  it('comes back with its file', () => {
    const deleted = onB().write('in.txt', undefined);
    assert.match(deleted.view.fault.message, /Cannot read in\.txt/);
    assert.deepEqual(standing(deleted.write('in.txt', text(A, B, C))), [128, 1, undefined]);
  });

  it('is still marked and followed after a reload while half typed', () => {
    const typing = onB()
      .write('in.txt', text('notes', A, '2\n64 64\n2\n', C))
      .reload()
      .settle();
    assert.deepEqual(standing(typing), [128, 1, 'in.txt, line 8: row 2 has 1 number; N is 2.']);
    assert.deepEqual(standing(typing.write('in.txt', text(A, board(8), C)).settle()), [16, 1, undefined]);
  });

  it('marks the old answer while an edit is being solved', () =>
    assert.deepEqual(standing(onB().write('in.txt', text(A, board(8), C))), [
      128,
      1,
      'The case has changed, and is being solved again.',
    ]));

  it('keeps to a selection as the text around it changes', () => {
    const selecting = world().write('in.txt', `x ${B}4 4\n`);
    const source = new Source(selecting.snapshot('in.txt'), { start: 2, end: 2 + B.length - 1 });
    selecting.send({ type: 'solve', place: { source, index: 0 } }).write('in.txt', `yyy ${B}4 4 4\n`);
    selecting.write('in.txt', `yyy ${board(512)}4 4 4\n`).reload();
    assert.deepEqual(standing(selecting.settle()), [1024, 0, undefined]);
  });

  it('keeps a choice for the file’s other cases, but not against a name', () => {
    const chosen = world()
      .write('in.txt', text(A, B, `# 12100\n${C}`))
      .solve('in.txt', 0, 12094);
    const problemAt = (index) => chosen.solve('in.txt', index).settle().view.replay.solved.problem;
    assert.equal(problemAt(2), 12100);
    chosen.solve('in.txt', 0, 12100);
    assert.equal(problemAt(1), 12100);
  });

  it('holds a stated answer to both problems, whichever is chosen', () =>
    assert.deepEqual(
      world().write('b.txt', `${BOARD}=> 128\n`).solve('b.txt', 0, 12100).settle().view.origin.stated,
      {
        value: 128,
        answers: [
          { problem: 12094, answer: 128 },
          { problem: 12100, answer: 64 },
        ],
      },
    ));

  it('keeps a cancelled search through a reload, and searches again only when asked', () => {
    const stopped = world().solve('b.txt').send({ type: 'stop-search' }).settle().reload();
    assert.deepEqual([answer(stopped), stopped.pending], [32, []]);
    assert.equal(answer(stopped.solve('b.txt').settle()), 128);
  });

  it('shows a trace with its own input only', () => {
    const traced = onB().send({ type: 'set-trace', text: '2 2' }).reload().settle();
    const traceAt = (index) => traced.send({ type: 'go-to-case', index }).settle().view.trace?.text;
    assert.deepEqual([0, 1].map(traceAt), [undefined, '2 2']);
  });

  it('is exported as out of date, without its folder', () => {
    const { fault, origin } = exportedViewOf(
      onB().rename('in.txt', 'my/in.txt').write('my/in.txt', '').session,
    );
    assert.deepEqual([origin.name, fault.message], ['in.txt', 'in.txt no longer holds this case.']);
  });
});

describe('a verdict', () => {
  const accepted = () => world().judge('b/sol.py', 12100).settle().judge('a/sol.py', 12100).settle();

  it('is marked while its program is not the one that was judged', () => {
    const judged = accepted();
    const changeAfter = (edited) => judged.write('a/sol.py', edited).view.judging.change;
    assert.deepEqual(['# broken', undefined, '# right'].map(changeAfter), ['edited', 'missing', undefined]);
  });

  it('survives a reload, with no earlier counterexample, and is marked if its file changed meanwhile', () => {
    const judged = accepted();
    const { judging } = judged.view;
    assert.deepEqual([judged.reload().settle().view.judging, judged.view.replay], [judging, null]);
    judged.files['a/sol.py'] = '# broken';
    assert.equal(judged.reload().view.judging.change, 'edited');
  });

  it('follows a rename during the judging', () => {
    const { name, change, stage } = world().judge('a/sol.py', 12100).rename('a/sol.py', 'c.py').settle()
      .view.judging;
    assert.deepEqual([name, change, stage.name], ['c.py', undefined, 'judged']);
  });

  it('leaves the replay that the user opened meanwhile, until asked', () => {
    const both = world().judge('b/sol.py', 12100).solve('b.txt').settle();
    assert.deepEqual([answer(both), both.view.judging.isAside], [128, true]);
    both.send({ type: 'show-verdict' }).settle();
    assert.deepEqual([answer(both), both.view.judging.isAside], [16, false]);
  });

  it('is not ended by a single run', () => {
    const { judging, run } = world()
      .judge('b/sol.py', 12100)
      .solve('b.txt')
      .run('a/sol.py', 12100)
      .settle().view;
    assert.deepEqual([judging.stage.name, run.stage.name], ['judged', 'ran']);
  });

  it('of a single run goes with its problem', () => {
    const ran = world().solve('b.txt').run('a/sol.py', 12100).settle();
    assert.deepEqual([answer(ran), ran.view.run.stage.run.trial.expected], [64, 64]);
    assert.equal(ran.send({ type: 'set-problem', problem: 12094 }).view.run, null);
  });
});

describe('a failure that is still being explained', () => {
  const where = { suspects: [{ line: 1, reason: { code: 'repairs' } }] };
  const fix = { changes: [{ line: 1, was: '# wrong', text: '# right' }] };
  const simpler = { verdict: 'wrong-answer', input: '1\n2\n', expected: 2, actual: '', stderr: '', ms: 1 };
  const judging = () => world().judge('b/sol.py', 12100);
  const explaining = () => judging().reach('explaining').settle(false);
  const suspected = ({ session }) => suspicionOf(session)?.marks.map(({ line }) => line);

  it('is replayed once it has been shrunk, and not before', () =>
    assert.deepEqual(
      [answer(judging().reach('shrinking').settle(false)), answer(explaining())],
      [undefined, 16],
    ));

  it('keeps its replay, and a run on it, as the rest arrives', () => {
    const shown = explaining().run('a/sol.py', 12100);
    const { replay } = shown.session;
    shown.reach('repairing', { where }).settle();
    assert.equal(shown.session.replay, replay);
    assert.deepEqual([shown.view.judging.stage.name, shown.view.run.stage.name], ['judged', 'ran']);
  });

  it('gives way to a simpler one', () =>
    assert.equal(answer(explaining().reach('watching', { failure: simpler }).settle(false)), 2));

  it('never replaces a case that the user has opened', () => {
    const opened = explaining().solve('b.txt').reach('watching', { failure: simpler }).settle(false);
    assert.deepEqual([answer(opened), answer(opened.settle())], [128, 128]);
  });

  for (const [ending, end] of Object.entries({
    Cancel: (each) => each.send({ type: 'stop-attempt', slot: 'judging' }),
    'a reload': (each) => each.reload(),
  }))
    it(`keeps what is known after ${ending}`, () => {
      const ended = end(explaining().reach('repairing', { where })).settle();
      assert.deepEqual(
        [answer(ended), ended.view.judging.stage.report.where, suspected(ended)],
        [16, where, [1]],
      );
    });

  it('marks its lines only while the file is the one judged', () => {
    const found = explaining().reach('repairing', { where, fix });
    const after = (edited) => suspected(found.write('b/sol.py', edited));
    assert.deepEqual(['# right', undefined, '# wrong'].map(after), [undefined, undefined, [1]]);
    assert.equal(suspicionOf(found.rename('b/sol.py', 'c.py').session).uri, 'file:///c.py');
    assert.equal(suspected(found.write('c.py', '# right').judge('c.py', 12100).settle()), undefined);
  });
});

describe('a panel stored as version 1', () => {
  const stored = (shown) => ({ version: 1, case: { line: 0, ...shown }, step: 2, speed: 4 });

  it('opens with its problem, its limit and its step, and follows its file', () => {
    const shown = { uri: 'file:///b.txt', name: 'b.txt', input: BOARD, problem: 12100, limit: 7 };
    const opened = world().reload(stored(shown)).settle();
    const { solved, key } = opened.view.replay;
    assert.deepEqual([solved.problem, solved.limit, opened.session.bookmark], [12100, 7, { key, step: 2 }]);
    assert.equal(answer(opened.write('b.txt', B).settle()), 128);
  });

  it('opens an input that is in no file', () => {
    const opened = world()
      .reload(stored({ name: 'the counterexample', input: FOUR_GEARS, problem: 14891 }))
      .settle();
    const { origin, fault, replay } = opened.view;
    assert.deepEqual([answer(opened), origin.name, fault], [13, 'the counterexample', null]);
    assert.equal(opened.session.bookmark.key, replay.key);
  });
});

describe('an input of many cases', () => {
  const input = (...moves) => `${moves.length}\n${moves.map((move) => `2 ${move}\n2 2\n0 4\n`).join('')}`;
  const onSecond = () =>
    world()
      .write('in.txt', input('left', 'up', 'down'))
      .solve('in.txt', 1)
      .settle();
  const shown = ({ view }) => [
    view.replay.solved.problem,
    view.replay.solved.direction,
    view.origin.cases.index,
  ];

  it('tells cases apart by their move alone', () =>
    assert.deepEqual(shown(onSecond().write('in.txt', input('up', 'down')).settle()), ['swea-6109', 'U', 0]));

  it('keeps the chosen problem for its next case, but not for a case of another format', () => {
    const chosen = onSecond().send({ type: 'set-problem', problem: 12209 });
    assert.deepEqual(shown(chosen.send({ type: 'go-to-case', index: 2 }).settle().reload().settle()), [
      12209,
      'D',
      2,
    ]);
    chosen
      .write('in.txt', `${'2 2 0 0\n'.repeat(4)}3\n`)
      .solve('in.txt')
      .settle();
    assert.deepEqual(shown(chosen), ['kattis-2048', 'D', 0]);
  });

  it('as a counterexample opens on its wrong case, and comes back whole', () => {
    const judged = world().judge('b/sol.py', 'swea-6109').settle();
    assert.deepEqual([shown(judged), judged.view.origin.cases.count], [['swea-6109', 'U', 1], 3]);
    judged.send({ type: 'go-to-case', index: 2 }).settle().reload().settle();
    assert.deepEqual([shown(judged), judged.view.judging.isAside], [['swea-6109', 'D', 2], false]);
    const { trial } = judged.run('b/sol.py', 'swea-6109').settle().view.run.stage.run;
    assert.equal(trial.input, judged.view.judging.stage.report.failure.input);
  });
});

import assert from 'node:assert/strict';
import { solveGears } from '../../src/core/solve-gears';
import { writeGear } from '../../src/core/gears/train';
import { solve } from '../../src/core/solve';
import { parseTask, taskFor, writeTask } from '../../src/core/task';
import { lastStep, taskAt, timelineOf } from '../../src/core/timeline';
import { checkBoardTrace } from '../../src/core/trace/check-boards';
import { checkTrains } from '../../src/core/trace/check-trains';
import { readPrintedBoards, readPrintedTrains } from '../../src/core/trace/read-trace';
import { markdownTranscript, plainTranscript } from '../../src/shared/wording/transcript';
import { boards, gearTasks, holds } from '../support/arbitraries';
import { turnStrings } from '../support/oracle';
import { BOARD, FOUR_GEARS } from '../support/samples.mjs';

describe('a printed board', () => {
  const board = [
    [4, 0],
    [2, 8],
  ];
  const prints = {
    rows: '4 0\n2 8\n4 0\n2 8',
    'rows under labels': 'depth 1 dir 2\n4 0 \n2 8 \n-----\n3\n4\t0\n2\t8',
    'Python lists': 'board: [[4, 0], [2, 8]]\n[4, 0]\n[2, 8]',
    'Node’s print': '[\n  [ 4, 0 ],\n  [ 2, 8 ]\n]\n[ [ 4, 0 ], [ 2, 8 ] ]',
    'double spacing': '4 0\n\n2 8\n\n4 0\n\n2 8\n',
    'flat arrays': '[4, 0, 2, 8]\n{4,0,2,8}',
  };
  for (const [name, text] of Object.entries(prints)) {
    it(`is read from ${name}`, () => {
      const { states, broken } = readPrintedBoards(text, 2);
      assert.deepEqual([states.map(({ rows }) => rows), broken], [[board, board], undefined]);
    });
  }

  it('is not made up from the rows of two', () => {
    assert.deepEqual(readPrintedBoards('4 0\n2 8\n\n4 0\n\n4 0\n2 8', 2).broken, { line: 4, rows: 1 });
  });

  const input = [
    [2, 2],
    [4, 0],
  ];
  const check = (text) => checkBoardTrace(taskFor({ kind: 'tiles', board: input }, 12094), text).odd;

  it('may follow from the input or from any earlier board', () => {
    assert.equal(check('4 0\n4 0\n\n8 0\n0 0\n\n0 4\n0 4\n\n0 0\n8 0'), undefined);
  });

  it('is otherwise compared with the nearest right one', () => {
    const { state, nearest } = check('4 0\n4 0\n\n0 0\n16 0');
    assert.deepEqual(
      [state.line, nearest],
      [
        4,
        {
          board: [
            [0, 0],
            [8, 0],
          ],
          direction: 'D',
          fromLine: 1,
          isTurned: false,
        },
      ],
    );
  });
});

describe('printed gears', () => {
  const puzzle = parseTask(FOUR_GEARS, 14891);
  const states = puzzle.turns.reduce(
    (all, turn) => [...all, turnStrings(all.at(-1), turn)],
    [puzzle.gears.map(writeGear)],
  );
  const check = (printed, print = (gears) => gears.join('\n')) =>
    checkTrains(solveGears(puzzle), readPrintedTrains(printed.map(print).join('\n\n'), 4).states);

  it('may start at the input, after the first turn, midway or at the end', () => {
    assert.deepEqual(
      [states, states.slice(1), states.slice(2, 4), states.slice(5)].map((run) => check(run)),
      [0, 1, 2, 5].map((firstStep) => ({ firstStep })),
    );
  });

  it('may be lists, deques or letters', () => {
    const prints = [
      JSON.stringify,
      (gears) => gears.map((teeth) => `deque([${[...teeth].join(', ')}])`).join('\n'),
      (gears) =>
        gears.map((teeth, i) => `gear ${i}: ${teeth.replaceAll('0', 'N').replaceAll('1', 'S')}`).join('\n'),
    ];
    for (const print of prints)
      assert.deepEqual(
        check(states, (gears) => print(gears)),
        { firstStep: 0 },
      );
  });

  it('show the first state that the turn does not give', () => {
    const { wrong } = check([states[1], states[2], states[2], states[4]]);
    assert.deepEqual([wrong.line, wrong.step, wrong.expected.map(writeGear)], [11, 3, states[3]]);
    assert.deepEqual(check([...states, states[5]]).wrong.doubt, 'half-finished');
  });
});

describe('a copied replay', () => {
  it('of a board passes the trace check, as text and as Markdown', () =>
    holds(40, boards(2, 6), (board) => {
      const solved = solve(taskFor({ kind: 'tiles', board }, 12094));
      for (const text of [
        plainTranscript({ solved, timeline: timelineOf(solved) }),
        markdownTranscript({ solved, timeline: timelineOf(solved) }),
      ]) {
        const { states, broken } = readPrintedBoards(text, board.length);
        assert.deepEqual(
          [states.length, broken, checkBoardTrace(solved, text).odd],
          [solved.result.moves.length + 1, undefined, undefined],
        );
      }
    }));

  it('is headed by what was shown: a limit of the user’s own, a stopped search, own moves', () => {
    const copied = (solved, more) => markdownTranscript({ solved, timeline: timelineOf(solved), ...more });
    const short = solve(parseTask(BOARD, 12094, 3));
    assert.match(copied(short), /^## 2048, up to 3 moves: answer 64\n\n###/);
    assert.match(
      copied({ ...short, limit: 10 }),
      /^## 2048 Hard \(BOJ 12094\): at least 64\n\n> Partial result/,
    );
    const own = copied(short, { ownAfter: 2, isOutOfDate: true });
    assert.deepEqual(own.match(/^> Out of date|^### \d(?=.*your move)/gm), ['> Out of date', '### 3']);
  });

  it('of gears does too, and any step is an input with the same answer', () =>
    holds(40, gearTasks(), (puzzle) => {
      const solved = solve(puzzle);
      assert.deepEqual(
        checkTrains(
          solved.result,
          readPrintedTrains(plainTranscript({ solved, timeline: solved }), puzzle.gears.length).states,
        ),
        { firstStep: 0 },
      );
      for (const step of [0, 1, lastStep(solved)]) {
        assert.equal(
          solve(parseTask(writeTask(taskAt(solved, solved, step)), solved.problem)).result.answer,
          solved.result.answer,
        );
      }
    }));
});

import assert from 'node:assert/strict';
import { problemById } from '../../src/core/problems/registry';
import { solve } from '../../src/core/solve';
import { parseTask, problemsFitting, writeTask } from '../../src/core/task';
import { taskAt, timelineOf } from '../../src/core/timeline';
import { checkBoardTrace } from '../../src/core/trace/check-boards';
import { hasSeveralCases } from '../../src/core/trace/read-trace';
import { describeDifference } from '../../src/shared/wording/boards';
import { markdownTranscript, plainTranscript } from '../../src/shared/wording/transcript';
import { holds, pushes } from '../support/arbitraries';

const INPUT = '1\n3 left\n2 2 4\n0 8 8\n0 0 16\n';
const solved = solve(parseTask(INPUT, 'swea-6109'));
const rows = (text) => text.split('/').map((row) => row.split(' ').map(Number));

describe('the replay of one move', () => {
  it('offers the problems that read the same input and allow it', () => {
    const offered = (input, problem) => problemsFitting(parseTask(input, problem)).map(({ id }) => id);
    assert.deepEqual(offered(INPUT, 12208), ['swea-6109', 12209, 12208]);
    assert.deepEqual(offered(`1\n5 up\n${'2 0 0 0 0\n'.repeat(5)}`, 12209), ['swea-6109', 12209]);
    assert.deepEqual(offered(`${'2 0 0 0\n'.repeat(4)}L\n`, 'codetree-one-trial'), ['codetree-one-trial']);
  });

  it('needs a board with a cell', () =>
    assert.equal(problemById('swea-6109').allows({ ...solved, board: [] }), false));

  it('copies a step with the move that follows it', () => {
    const own = timelineOf(solved, { kind: 'tiles', from: 1, steps: ['D'] });
    assert.equal(writeTask(taskAt(solved, own, 0)), INPUT);
    assert.equal(writeTask(taskAt(solved, own, 1)), '1\n3 down\n4 4 0\n16 0 0\n16 0 0\n');
  });

  it('does not call its largest tile the answer', () =>
    assert.match(
      markdownTranscript({ solved, timeline: timelineOf(solved) }),
      /^## .*6109\): After pushing left\n/,
    ));

  it('passes its own transcript as a trace', () =>
    holds(50, pushes, (puzzle) => {
      const each = solve(problemById(12209).taskFor(puzzle));
      const { printed, odd } = checkBoardTrace(
        each,
        plainTranscript({ solved: each, timeline: timelineOf(each) }),
      );
      assert.deepEqual([printed.states.length, odd], [2, undefined]);
    }));

  const traces = {
    'a move on the other axis': ['2 2 4/0 8 8/0 0 16/2 2 4/0 8 8/0 0 16/0 0 4/0 2 8/2 8 16', 'wrong'],
    'a second move': ['4 4 0/16 0 0/16 0 0/8 0 0/16 0 0/16 0 0', 'wrong'],
    'the middle of the move': ['2 2 4/8 8 0/16 0 0', 'half-finished'],
  };
  for (const [name, [trace, expected]] of Object.entries(traces))
    it(`finds ${name} in a trace to be ${expected}`, () => {
      const { odd } = checkBoardTrace(solved, `#1\n${trace.replaceAll('/', '\n')}`);
      assert.equal(odd && (odd.doubt ?? 'wrong'), expected);
    });

  it('knows the output of a whole input from that of one case', () => {
    const texts = ['#1\r\n2\r\n#2\r\n4', '#1 3\n#2 0', '#1\n2\n#20', '#2\n4'];
    assert.deepEqual(
      texts.map((text) => hasSeveralCases(text, problemById('swea-6109').batch)),
      [true, true, false, false],
    );
  });

  it('says where another board differs', () =>
    assert.deepEqual(
      ['4 0/2 8', '4 0/8 8', '0 4/2 8', '4 0', '4 0/2 8 0'].map((own) =>
        describeDifference(rows(own), rows('4 0/2 8')),
      ),
      [
        undefined,
        'Row 2, column 1 should be 2, not 8.',
        '2 cells differ. Row 1, column 1 should be 4, not 0.',
        'It should have 2 rows, not 1.',
        'Row 2 should have 2 cells, not 3.',
      ],
    ));
});

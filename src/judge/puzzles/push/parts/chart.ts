// The one move of a program: from when it holds the input until it holds the board that it prints.

import type { PushProblem } from '../../../../core/problems/one-move';
import type { PushPuzzle } from '../../../../core/puzzle';
import { type Board, sameBoard } from '../../../../core/tiles/board';
import { type BoardHolder, type Guide, NO_GUIDE } from '../../../../shared/guide';
import type { Charting } from '../../../checking/inspection';
import { bestOf } from '../../tiles/parts/boards';
import { loopsOf } from '../../tiles/parts/drivers';
import { Views, WALLS, hasHoles, holdersIn } from '../../tiles/parts/views';
import { rightBoard } from '../lines';
import { printedBoard } from './answers';

const BYTES = 12 * 2 ** 20;

/** The boards of one holder, each with the step at which it came. */
interface History {
  readonly holder: BoardHolder;
  readonly changes: { step: number; board: Board }[];
}

export async function chartPush(charting: Charting<PushPuzzle>, problem: PushProblem): Promise<Guide> {
  const { puzzle, recorder, steps } = charting;
  const { board: before, direction } = puzzle;
  const window = { side: before.length + WALLS, bytes: BYTES, shows: () => true };
  const { record } = await recorder.run(problem.write([puzzle]), { steps, window });
  const views = new Views(before.length);
  const histories = new Map<string, History>();
  /** By step: how many calls and loops are around it. */
  const nesting = [0];
  let calls = 0;
  record.replay({
    passed(site, values) {
      if (site.kind === 'entry') calls++;
      const step = nesting.push(calls + loopsOf(site).length) - 1;
      for (const holder of [...(values ?? [])].flatMap(([name, value]) => holdersIn(name, value).flat())) {
        const key = Object.values(holder).join();
        const history = histories.get(key) ?? { holder, changes: [] };
        histories.set(key, history);
        const board = views.read(history.holder, values, 0);
        if (board && !hasHoles(board) && board !== history.changes.at(-1)?.board)
          history.changes.push({ step, board });
      }
    },
    left: () => calls--,
  });
  const firstHolding = (wanted: Board, { changes }: History): number =>
    changes.find(({ board }) => sameBoard(board, wanted))?.step ?? Infinity;
  const all = [...histories.values()];
  const source = bestOf(all, (history) => -firstHolding(before, history));
  if (!source) return NO_GUIDE;

  const after = record.isWhole ? printedBoard(await charting.trial(), puzzle) : undefined;
  const result = all.find(
    ({ changes }) => after && changes.slice(-1).some(({ board }) => sameBoard(board, after)),
  );
  const holders = [...new Set([source.holder, (result ?? source).holder])];
  if (!after || !result) return { holders, moves: [] };
  const held = firstHolding(before, source);
  // A board that the move leaves as it was is finished only with the run.
  const made = result.changes[result.changes.length - 1].step;
  const to = made > held ? made : steps;
  const from = held + (bestOf(nesting.slice(held, to).keys(), (at) => -nesting[held + at]) ?? 0);
  const right = rightBoard(puzzle);
  // One that makes the right board and prints another has not moved wrongly.
  const isBlamed =
    !all.some((history) => firstHolding(right, history) < Infinity) || sameBoard(right, before);
  const verdict = sameBoard(after, right) ? 'right' : isBlamed ? 'wrong' : undefined;
  return {
    holders,
    moves: [{ from, to, before, after, direction, right, verdict }],
    landmark: verdict === 'wrong' ? { kind: 'wrong-move', step: from } : undefined,
  };
}

// The lines that read a board, move it and print it, from when a watched program holds which board.

import { type Board, DIRECTIONS, type Direction } from '../../../../core/tiles/board';
import {
  type Located,
  bestBlock,
  firstWithLines,
  linesIn,
  linesOfNode,
  onlyIn,
} from '../../../explaining/blocks';
import { is } from '../../../source/node';
import type { Source } from '../../../source/source';
import type { Sighted } from './holdings';

/** The last lines that ran before it held the board. */
export function placeOfReading(source: Source, { holdings }: Sighted, misread: Board): Located | undefined {
  if (!holdings) return undefined;
  const before = holdings.linesBetween(undefined, misread);
  return bestBlock(
    source,
    [...before].reverse().slice(0, 1),
    onlyIn([holdings.linesBetween(misread)], [before]),
  );
}

/** The last lines that ran once it held the right board. */
export function placeOfPrinting(source: Source, { holdings }: Sighted, right: Board): Located | undefined {
  if (!holdings) return undefined;
  const before = holdings.linesBetween(undefined, right);
  const after = onlyIn([holdings.linesBetween(right)], [before]);
  return bestBlock(source, after.reverse(), [...before]);
}

/** `runs` are of every direction. Those of `rightWays` are all right. */
export function placeOfMove(
  source: Source,
  runs: readonly Sighted[],
  direction: Direction,
  rightWays: readonly Direction[],
): Located {
  const linesOf = (keeps: (run: Sighted) => boolean): Set<number>[] =>
    runs.flatMap((run) => (run.holdings && keeps(run) ? run.holdings.linesBetween() : []));
  const isOwn = ({ puzzle }: Sighted): boolean => puzzle.direction === direction;
  const [own, others] = [linesOf(isOwn), linesOf((run) => !isOwn(run))];
  const moving = runs.flatMap(({ puzzle, holdings, own: made }) =>
    holdings?.has(puzzle.board) && made && holdings.has(made)
      ? holdings.linesBetween(puzzle.board, made)
      : [],
  );
  const outside =
    moving.length > 0
      ? onlyIn(
          linesOf(() => true),
          moving,
        )
      : [];
  const exclusive = onlyIn(own, others);
  const shared = onlyIn(own, [new Set([...exclusive, ...outside])]);
  const spectrum = {
    wrong: linesOf((run) => isOwn(run) && !run.isRight),
    right: linesOf((run) => run.isRight),
  };
  const isMostlyWrong = rightWays.length < DIRECTIONS.length / 2;
  // With most directions wrong, a few lines of its own only choose the direction for a routine that they share.
  if (exclusive.length > 0 && (!isMostlyWrong || exclusive.length >= shared.length))
    return bestBlock(
      source,
      exclusive,
      [...onlyIn(others, own), ...outside.filter((line) => !exclusive.includes(line))],
      spectrum,
    );
  if (isMostlyWrong) return bestBlock(source, inRoutineOfTiles(source, shared, own), outside, spectrum);
  const ofWrongWays = onlyIn(
    own,
    linesOf(({ puzzle }) => rightWays.includes(puzzle.direction)),
  );
  // Lines that a right direction runs too say nothing of where a wrong one parts from it.
  return ofWrongWays.length > 0 ? bestBlock(source, ofWrongWays, outside, spectrum) : { region: shared };
}

/** Those of `lines` in the function that looks at the tiles: only there do `runs` of one direction part. */
function inRoutineOfTiles(
  source: Source,
  lines: readonly number[],
  runs: readonly Set<number>[],
): readonly number[] {
  const parting = lines.filter((line) => !runs.every((run) => run.has(line)));
  const telling = firstWithLines(parting, lines);
  const count = (inside: readonly number[]): number => telling.filter((line) => inside.includes(line)).length;
  const routine = source.nodes
    .filter((node) => is(node, 'function'))
    .map((node) => linesIn(linesOfNode(source, node)))
    .sort((a, b) => count(b) - count(a))
    .find((inside) => count(inside) > telling.length / 2);
  return [...new Set([...parting, ...lines])].filter((line) => !routine || routine.includes(line));
}

// What a board that does not follow from its parent means: a wrong move, or a right move from the
// wrong board.

import { DIRECTIONS } from '../../../../core/tiles/board';
import { move } from '../../../../core/tiles/move';
import type { Evidence } from '../../../../shared/where';
import type { StageFinding } from '../../../checking/inspection';
import { spectrumOf } from '../../../explaining/spectrum';
import {
  BoardLog,
  type Reached,
  type Sighting,
  isOneMove,
  isSameTurned,
  ownLinesOf,
  pathTo,
} from './board-log';
import type { Search, Step } from './steps';
import { distance, turnedTowards } from '../../../../core/tiles/nearby';

const STEPS_SAMPLED = 200;
/** A wrong move can give a turn of a right board by chance, but seldom. A program that rotates does so in most moves. */
const MOST_TURNED_BY_CHANCE = 1 / 10;
/** A direction is named only if every other leaves more than this many times as many cells wrong. */
const CLEAR_LEAD = 2;

type WrongMove = Extract<Evidence, { kind: 'wrong-move' }>;

/** A right move of a board that is not the parent: one that was never put back, or only in part. */
function isFromOtherBoard({ from, to, given }: Step): boolean {
  if (!given) return to.reached !== undefined;
  const isOther = from !== undefined && !isSameTurned(from.board, given);
  return isOther && (isSameTurned(given.board, to) || isOneMove(given.board, to));
}

/** Whether the program's boards come out rotated or mirrored even where they are right. */
function turnsBoards({ steps }: Search): boolean {
  const right = steps.filter(({ from, isRight }) => from && isRight).slice(0, STEPS_SAMPLED);
  const turned = right.filter(({ from, to }) => {
    const board = from?.board ?? [];
    return [board, ...DIRECTIONS.map((direction) => move(board, direction).after)].every(
      (each) => each.join() !== to.key,
    );
  });
  return turned.length > right.length * MOST_TURNED_BY_CHANCE;
}

/** The direction is one that the parent's other children do not account for. */
function wrongMoveOf(search: Search, step: Step, parent: Reached, isCounterexample: boolean): WrongMove {
  const { log, from, to } = step;
  const { path, board: before } = pathTo(log, parent, from?.key);
  const isTurned = turnsBoards(search) || (from !== undefined && from.key !== before.join());
  const siblings = search.steps.filter(
    (other) => other.log === log && other.isRight && other.from?.key === from?.key,
  );
  const results = DIRECTIONS.map((direction) => ({ direction, right: move(before, direction).after }));
  const missing = results.filter(({ right }) => !siblings.some((sibling) => isSameTurned(right, sibling.to)));
  const [best, second] = (missing.length > 0 ? missing : results)
    .map(({ direction, right }) => {
      const own = isTurned ? turnedTowards(to.board, right) : to.board;
      return { direction, right, own, away: distance(own, right) };
    })
    // Of two that are as near, a move that changes the board explains more.
    .sort((a, b) => a.away - b.away || distance(before, b.right) - distance(before, a.right));
  const { direction, right, own, away } = best;
  return {
    kind: 'wrong-move',
    before,
    own,
    right,
    direction,
    isDirectionSure:
      from !== undefined && !isTurned && missing.length > 0 && (!second || second.away > CLEAR_LEAD * away),
    isTurned: own.join() !== to.key,
    hasHoles: to.hasHoles,
    path: isCounterexample ? path : undefined,
  };
}

/** A move that leaves the board as it was, in place of one that changes it. */
function idleSteps({ steps, isRecursive }: Search): Step[] {
  const families = new Map<Sighting | undefined, Step[]>();
  for (const step of isRecursive ? steps : [])
    families.set(step.from, [...(families.get(step.from) ?? []), step]);
  return [...families.values()].flatMap((family) => {
    const parent = family[0].from?.reached;
    const canStay = parent?.next?.includes(parent) ?? true;
    const idle = family.filter(({ to }) => to.reached === parent);
    return family.length === DIRECTIONS.length && !canStay && idle.length < family.length ? idle : [];
  });
}

/** Nothing if every step is right. An empty finding if some are not, and it is not clear why. */
export function explainWrongSteps(search: Search, counterexample: BoardLog): StageFinding | undefined {
  const bad = [...search.steps.filter(({ isRight }) => !isRight), ...idleSteps(search)];
  if (bad.length === 0) return undefined;
  const wrong = bad.filter((step) => (search.isRecursive ? step.isRight || !isFromOtherBoard(step) : true));
  const right = search.steps.filter((step) => !bad.includes(step));
  if (wrong.length === 0) {
    const [{ from, given, to, lines }] = bad;
    const evidence =
      from && ({ kind: 'damaged-start', right: from.board, own: given?.board, after: to.board } as const);
    return { stage: 'search', evidence, region: [...ownLinesOf(counterexample, search.site), ...lines] };
  }

  const known = wrong.filter(({ from }) => from);
  // A board that is never moved again may be a move half made.
  if (!search.isRecursive && !known.some(({ isMovedAgain }) => isMovedAgain)) return {};
  const isElsewhere = ({ log }: Step): number => Number(log !== counterexample);
  const [step] = known.sort(
    (a, b) => isElsewhere(a) - isElsewhere(b) || a.to.point.call.depth - b.to.point.call.depth,
  );
  const parent = step.from?.reached;
  const isMoving = ({ from, to }: Step): boolean => from?.reached !== to.reached;
  return {
    stage: 'rules',
    evidence: parent && wrongMoveOf(search, step, parent, step.log === counterexample),
    ...spectrumOf(
      known.map(({ lines }) => lines),
      right.filter(isMoving).map(({ lines }) => lines),
    ),
  };
}

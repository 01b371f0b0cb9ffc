// What a board that does not follow from its parent means: a wrong move, or a right move from the
// wrong board.

import { type Board, DIRECTIONS } from '../../../core/tiles/board';
import { symmetries } from '../../../core/tiles/generate';
import { move } from '../../../core/tiles/move';
import type { Evidence } from '../../../shared/where';
import type { StageFinding } from '../../locating/inspection';
import { spectrumOf } from '../../locating/spectrum';
import { BoardLog, type Reached, type Sighting, isSameTurned, ownLinesOf, pathTo } from './board-log';
import type { Search, Step } from './steps';

type WrongMove = Extract<Evidence, { kind: 'wrong-move' }>;

/** A right move of a board that is not the parent: one that was never put back, or only in part. */
function isFromOtherBoard({ from, to, given }: Step): boolean {
  if (!given) return to.reached !== undefined;
  return from !== undefined && !isSameTurned(from.board, given);
}

/** Tiles that have merged and have yet to slide, which is how many programs leave them for a moment. */
function isHalfMove({ log, to }: Step): boolean {
  const slid = (line: readonly number[]): number[] => [
    ...line.filter(Boolean),
    ...line.filter((tile) => !tile),
  ];
  const isSlidAlready = (board: Board): boolean =>
    log.held.some((held) => isSameTurned(held.board, { key: board.join() }));
  return symmetries(to.board).some((turned) => {
    const board = turned.map(slid);
    return (
      log.isRight({ key: board.join() }) ||
      DIRECTIONS.some((direction) => isSlidAlready(move(turned, direction).after))
    );
  });
}

function distance(a: Board, b: Board): number {
  return a.reduce((sum, row, r) => sum + row.filter((tile, c) => tile !== b[r][c]).length, 0);
}

/** Whether the program's boards come out rotated or mirrored even where they are right. */
function turnsBoards({ steps }: Search): boolean {
  return steps.some(({ from, to, isRight }) => {
    const exact = from && [from.board, ...DIRECTIONS.map((direction) => move(from.board, direction).after)];
    return isRight && exact?.every((board) => board.join() !== to.key);
  });
}

/** The direction is one that the parent's other children do not account for. */
function wrongMoveOf(search: Search, step: Step, parent: Reached, isCounterexample: boolean): WrongMove {
  const { log, from, to } = step;
  const { path, board: before } = pathTo(log, parent);
  const isTurned = turnsBoards(search) || (from !== undefined && from.key !== before.join());
  const siblings = search.steps.filter(
    (other) => other.log === log && other.isRight && other.from?.reached === parent,
  );
  const results = DIRECTIONS.map((direction) => ({ direction, right: move(before, direction).after }));
  const missing = results.filter(({ right }) => !siblings.some((sibling) => isSameTurned(right, sibling.to)));
  const [best, second] = (missing.length > 0 ? missing : results)
    .map(({ direction, right }) => {
      const [own] = (isTurned ? symmetries(to.board) : [to.board]).sort(
        (a, b) => distance(a, right) - distance(b, right),
      );
      return { direction, right, own, away: distance(own, right) };
    })
    .sort((a, b) => a.away - b.away);
  const { direction, right, own, away } = best;
  return {
    kind: 'wrong-move',
    before,
    own,
    right,
    direction,
    isDirectionSure:
      from !== undefined && !isTurned && missing.length > 0 && (!second || second.away > 2 * away),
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
  if (!search.isRecursive && (known.length === 0 || wrong.slice(0, 20).every(isHalfMove))) return {};
  const depthOf = ({ log, to }: Step): number => (log === counterexample ? 0 : 100) + to.point.call.depth;
  const [step] = known.sort((a, b) => depthOf(a) - depthOf(b));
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

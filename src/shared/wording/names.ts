import type { Spin } from '../../core/gears/train';
import type { ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import { type Solved, type Task, limitOf, ownLimitOf, stoppedAfter } from '../../core/task';
import type { Direction } from '../../core/tiles/board';
import { t } from '../../core/translate';

export const ARROWS: Record<Direction, string> = { L: '←', R: '→', U: '↑', D: '↓' };

/** Where the problem is set: `BOJ 12094`, `Kattis`. */
export function siteName(id: ProblemId): string {
  const { site, number } = problemById(id);
  return number === undefined ? site : `${site} ${number}`;
}

export function problemName(id: ProblemId): string {
  return `${problemById(id).title()} (${siteName(id)})`;
}

export function directionName(direction: Direction): string {
  return { L: t('Left'), R: t('Right'), U: t('Up'), D: t('Down') }[direction];
}

/** What the board is that a one-move problem asks for. */
export function afterPushing(direction: Direction): string {
  return {
    L: t('After pushing left'),
    R: t('After pushing right'),
    U: t('After pushing up'),
    D: t('After pushing down'),
  }[direction];
}

export function spinName(spin: Spin): string {
  return spin === 1 ? t('clockwise') : t('counter-clockwise');
}

export function spinArrow(spin: Spin): string {
  return spin === 1 ? '↻' : '↺';
}

export function moveCount(count: number): string {
  return count === 1 ? t('1 move') : t('{0} moves', count);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What the answer is the answer to. With a move limit of the user's own, that is not the problem. */
export function questionName(task: Task): string {
  const limit = ownLimitOf(task);
  return limit === undefined ? problemName(task.problem) : t('2048, up to {0}', moveCount(limit));
}

export function describeStop(solved: Solved): string | undefined {
  const proved = stoppedAfter(solved);
  if (proved === undefined) return undefined;
  return t(
    'Partial result: the search was stopped after proving {0} of {1} moves. More moves may do better.',
    proved,
    limitOf(solved) ?? 0,
  );
}

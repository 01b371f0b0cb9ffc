import type { Spin } from '../../core/gears/train';
import type { ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { Direction } from '../../core/tiles/board';
import { t } from '../../core/translate';

export const ARROWS: Record<Direction, string> = { L: '←', R: '→', U: '↑', D: '↓' };

export function problemName(id: ProblemId): string {
  return `${problemById(id).title()} (${id})`;
}

export function directionName(direction: Direction): string {
  return { L: t('Left'), R: t('Right'), U: t('Up'), D: t('Down') }[direction];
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

import type { Spin } from '../core/gears/train';
import type { ProblemId } from '../core/problems';
import type { Direction } from '../core/tiles/board';
import { t } from './translate';

export const ARROWS: Record<Direction, string> = { L: '←', R: '→', U: '↑', D: '↓' };

export function problemName(problem: ProblemId): string {
  return { 12094: t('2048 Hard'), 12100: t('2048 Easy'), 14891: t('Gears'), 15662: t('Gears (2)') }[problem];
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

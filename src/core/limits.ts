/** What the product takes, whatever the problem; anything more is refused. */
export const LIMITS = {
  boardSize: 24,
  tile: 2 ** 30,
  moves: 30,
  gears: 10_000,
  turns: 10_000,
  textBytes: 5 * 2 ** 20,
  cases: 1000,
} as const;

/** The range by which a user may multiply the judge's time limits. */
export const TIME_SCALE = { least: 0.1, most: 10 } as const;

export function isMoveLimit(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LIMITS.moves;
}

export function isCellValue(value: number): boolean {
  return value === 0 || (value >= 1 && value <= LIMITS.tile && Number.isInteger(Math.log2(value)));
}

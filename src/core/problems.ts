export type PuzzleKind = 'tiles' | 'gears';
export type TilesProblemId = 12094 | 12100;
export type GearsProblemId = 14891 | 15662;
export type ProblemId = TilesProblemId | GearsProblemId;

interface JudgeLimits {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface TilesProblem extends JudgeLimits {
  readonly kind: 'tiles';
  readonly moves: number;
}

export interface GearsProblem extends JudgeLimits {
  readonly kind: 'gears';
  readonly mostGears: number;
  readonly mostTurns: number;
  /** Whether the input starts with the number of gears. */
  readonly hasGearCount: boolean;
  /** What a gear scores with S at 12 o'clock; gears count from 0. */
  readonly points: (gear: number) => number;
}

export const PROBLEMS: Record<TilesProblemId, TilesProblem> & Record<GearsProblemId, GearsProblem> = {
  12094: { kind: 'tiles', moves: 10, seconds: 1, megabytes: 512 },
  12100: { kind: 'tiles', moves: 5, seconds: 1, megabytes: 512 },
  14891: {
    kind: 'gears',
    mostGears: 4,
    mostTurns: 100,
    hasGearCount: false,
    points: (gear) => 2 ** gear,
    seconds: 2,
    megabytes: 512,
  },
  15662: {
    kind: 'gears',
    mostGears: 1000,
    mostTurns: 1000,
    hasGearCount: true,
    points: () => 1,
    seconds: 2,
    megabytes: 512,
  },
};

export const PROBLEM_IDS: readonly ProblemId[] = Object.keys(PROBLEMS).map((id) => Number(id) as ProblemId);
export const HARD = 12094;
export const EASY = 12100;

/** What both 2048 problems allow. */
export const LEGAL_BOARD = { size: 20, smallestTile: 2, largestTile: 1024 } as const;

/** What the product takes; anything more is refused. */
export const LIMITS = {
  boardSize: 24,
  tile: 2 ** 30,
  moves: 30,
  gears: 10_000,
  turns: 10_000,
  textBytes: 5 * 2 ** 20,
  cases: 1000,
} as const;

export function isProblemId(value: unknown): value is ProblemId {
  return PROBLEM_IDS.includes(value as ProblemId);
}

export function isTilesProblem(id: ProblemId | undefined): id is TilesProblemId {
  return id !== undefined && PROBLEMS[id].kind === 'tiles';
}

export function isMoveLimit(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LIMITS.moves;
}

export function problemsNamedIn(text: string): ProblemId[] {
  const numbers = new Set(text.match(/\d+/g)?.map(Number));
  return PROBLEM_IDS.filter((id) => numbers.has(id));
}

/** The problem that the file's name gives, or else the nearest folder that names any. */
export function problemFromPath(path: string): ProblemId | undefined {
  const nearest = path
    .split(/[\\/]/)
    .reverse()
    .map(problemsNamedIn)
    .find((named) => named.length > 0);
  return nearest?.length === 1 ? nearest[0] : undefined;
}

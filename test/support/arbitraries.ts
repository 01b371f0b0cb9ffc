import fc from 'fast-check';
import { FOUR_GEARS, GEAR_TRAIN } from '../../src/core/problems/gear-score';
import { Random } from '../../src/core/random';
import { DIRECTIONS } from '../../src/core/tiles/board';
import { randomBoard } from '../../src/core/tiles/generate';

/** PROPERTY_RUNS=20 makes every property try twenty times as many cases. */
export function holds(numRuns, ...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), {
    seed: 2048,
    numRuns: numRuns * Number(process.env.PROPERTY_RUNS ?? 1),
  });
}

export function boards(smallest, largest) {
  return fc
    .record({
      seed: fc.nat(),
      size: fc.integer({ min: smallest, max: largest }),
      density: fc.constantFrom(0.1, 0.3, 0.6, 0.9, 1),
      lowest: fc.integer({ min: 1, max: 4 }),
      range: fc.integer({ min: 0, max: 6 }),
    })
    .map(({ seed, size, density, lowest, range }) =>
      randomBoard(new Random(seed), size, { density, lowest, highest: lowest + range }),
    );
}

export function trains(mostGears = 12, mostTurns = 20) {
  const sized = (count) =>
    fc.record({
      kind: fc.constant('gears'),
      gears: fc.array(fc.nat(255), { minLength: count, maxLength: count }),
      turns: fc.array(fc.record({ gear: fc.nat(count - 1), spin: fc.constantFrom(1, -1) }), {
        minLength: 1,
        maxLength: mostTurns,
        size: 'max',
      }),
    });
  const train = fc.oneof(
    sized(4),
    fc.integer({ min: 1, max: mostGears }).chain((count) => sized(count)),
  );
  // Plain objects, since fast-check's records may have no prototype.
  return train.map((puzzle) => JSON.parse(JSON.stringify(puzzle)));
}

export const gearTasks = (...sizes) =>
  fc
    .tuple(trains(...sizes), fc.constantFrom(FOUR_GEARS, GEAR_TRAIN))
    .map(([train, problem]) => problem.taskFor(train) ?? GEAR_TRAIN.taskFor(train));

export const pushes = fc
  .tuple(fc.oneof(boards(1, 20), boards(4, 4), boards(8, 8)), fc.constantFrom(...DIRECTIONS))
  .map(([board, direction]) => ({ kind: 'push', board, direction }));

export const puzzles = fc.oneof(
  boards(1, 20).map((board) => ({ kind: 'tiles', board })),
  trains(),
);

const mostly = (usual, ...rare) =>
  fc.oneof({ weight: 8, arbitrary: fc.constant(usual) }, fc.constantFrom(...rare));
const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });
const bareBoards = fc
  .constantFrom(1, 2, 3, 4, 8)
  .chain((size) => exactly(size, exactly(size, mostly(0, 2, 4))));
const bareTrains = fc
  .constantFrom(1, 2, 4, 4, 4)
  .chain((count) =>
    fc.tuple(
      exactly(count, mostly(0, 1, 2, 32, 128, 255)),
      fc.array(fc.tuple(fc.nat(count - 1), fc.constantFrom(1, -1)), { minLength: 1, maxLength: 5 }),
    ),
  );

/** Small cases of every puzzle, with hardly a tile or an S tooth. */
export const bareCases = fc.oneof(
  bareBoards.map((board) => ({ kind: 'tiles', board })),
  fc
    .tuple(bareBoards, fc.constantFrom(...DIRECTIONS))
    .map(([board, direction]) => ({ kind: 'push', board, direction })),
  bareTrains.map(([gears, turns]) => ({
    kind: 'gears',
    gears,
    turns: turns.map(([gear, spin]) => ({ gear, spin })),
  })),
);

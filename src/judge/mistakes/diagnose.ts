// Names a mistake only if its wrong engine predicts everything that the program is seen to print,
// it was wrong along with the program several times, and no other mistake does as well.

import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { replaced, times } from '../../core/arrays';
import { HARD } from '../../core/problems/best-tile';
import { problemById } from '../../core/problems/registry';
import type { Puzzle, TilesPuzzle } from '../../core/puzzle';
import { Random } from '../../core/random';
import { symmetries } from '../../core/tiles/generate';
import type { Diagnosis } from '../../shared/report';
import { type Shrunk, shrink } from '../shrink';
import { distinct, smallPuzzle, suiteFor } from '../suite/suite';
import { type Tester, rightAnswer } from '../tester';
import { modelsFor } from './catalogue';
import { TooManyBoards } from './graph';
import type { Model } from './model';
import { simplerFailure } from './simplest';

/** Inputs on which the mistake and the program must give the same wrong answer. */
const WRONG_TOGETHER = { wanted: 10, needed: 4 };
/** Inputs run whatever the mistake predicts, to catch a program that only resembles it. */
const GENERAL_PROBES = 48;
const RANDOM_PROBES = 300;
const SIMPLIFYING_MS = 700;

function isSmall(puzzle: Puzzle): boolean {
  return puzzle.kind === 'tiles'
    ? puzzle.board.length <= 4
    : puzzle.gears.length <= 10 && puzzle.turns.length <= 20;
}

/** Inputs close to a failure, where a rare mistake is likely to show again. */
function neighbours(puzzle: Puzzle, random: Random): Puzzle[] {
  if (puzzle.kind === 'gears') {
    return times(24, () => ({
      ...puzzle,
      gears: replaced(puzzle.gears, random.between(0, puzzle.gears.length - 1), random.between(0, 255)),
    }));
  }
  const boards = [1, 2].flatMap((scale) =>
    symmetries(puzzle.board.map((row) => row.map((tile) => tile * scale))),
  );
  return boards
    .map((board): Puzzle => ({ kind: 'tiles', board }))
    .filter((puzzle) => HARD.allows(puzzle as TilesPuzzle));
}

class Inquiry {
  private readonly used = new Set<string>();
  private wrongTogether = 0;
  private suspects: readonly Model<Puzzle>[];

  constructor(
    private readonly tester: Tester,
    private readonly deadline: number,
  ) {
    this.suspects = modelsFor(tester.problem);
  }

  get isOver(): boolean {
    return this.suspects.length === 0 || performance.now() > this.deadline;
  }

  private get mistakes(): number {
    return new Set(this.suspects.map(({ mistake }) => mistake)).size;
  }

  /** Clears the suspects that mispredict the program. Unless `always`, runs it only if that can tell something. */
  async probe(puzzle: Puzzle, always: boolean): Promise<void> {
    const input = problemById(this.tester.problem).write([puzzle]);
    const needsMore = this.wrongTogether < WRONG_TOGETHER.wanted;
    if (this.isOver || this.used.has(input) || !(always || needsMore || this.mistakes > 1)) return;
    await yieldToEvents();
    const predictions = this.suspects.map(({ predict }) => String(predict(puzzle)));
    const right = String(rightAnswer(puzzle, this.tester.problem));
    const isTelling = new Set(predictions).size > 1 || (needsMore && predictions[0] !== right);
    if (!always && !isTelling) return;

    const { verdict, actual } = await this.tester.observe(puzzle, this.deadline);
    if (verdict === 'time-limit') return;
    const hasEnded = verdict === 'accepted' || verdict === 'wrong-answer';
    this.suspects = this.suspects.filter((_, index) => hasEnded && predictions[index] === actual.trim());
    this.used.add(input);
    if (verdict === 'wrong-answer') this.wrongTogether++;
  }

  /** A model of the one mistake that is left, if the evidence is enough. */
  get culprit(): Model<Puzzle> | undefined {
    return this.mistakes === 1 && this.wrongTogether >= WRONG_TOGETHER.needed ? this.suspects[0] : undefined;
  }

  get predictions(): number {
    return this.used.size;
  }
}

/** The failure that shows the culprit most simply. The inquiry hears of it, and may clear the culprit. */
async function simplestFailure(
  tester: Tester,
  inquiry: Inquiry,
  failure: Shrunk,
  deadline: number,
): Promise<Shrunk> {
  const { culprit } = inquiry;
  const puzzle =
    culprit &&
    simplerFailure(
      culprit,
      tester.problem,
      failure.puzzle,
      Math.min(deadline, performance.now() + SIMPLIFYING_MS),
    );
  if (!puzzle) return failure;
  await inquiry.probe(puzzle, true);
  const trial = await tester.observe(puzzle, deadline);
  if (!inquiry.culprit || trial.verdict !== 'wrong-answer') return failure;
  const shrunk = await shrink(tester, { puzzle, trial }, deadline);
  await inquiry.probe(shrunk.puzzle, true);
  return shrunk.isMinimal && !inquiry.isOver ? shrunk : failure;
}

export interface Explained {
  readonly failure: Shrunk;
  readonly diagnosis?: Diagnosis;
}

export async function diagnose(tester: Tester, failure: Shrunk, deadline: number): Promise<Explained> {
  if (failure.trial.verdict !== 'wrong-answer') return { failure };
  const random = new Random(1);
  const seen = tester.observations.filter(({ puzzle }) => isSmall(puzzle));
  const designed = suiteFor(tester.problem, 0).untimed.filter(isSmall);
  const general = times(GENERAL_PROBES, (i) => designed[Math.floor((i * designed.length) / GENERAL_PROBES)]);
  const failures = seen.filter(({ trial }) => trial.verdict !== 'accepted').map(({ puzzle }) => puzzle);
  const inquiry = new Inquiry(tester, deadline);
  try {
    await inquiry.probe(failure.puzzle, true);
    // These runs are needed whatever the suspects say, so they can go side by side.
    await tester.findFirst(general, deadline, async (puzzle) => {
      if (!inquiry.isOver) await tester.observe(puzzle, deadline);
      return inquiry.isOver;
    });
    for (const puzzle of general) await inquiry.probe(puzzle, true);
    // A diagnosis from half of the general probes could be a look-alike.
    if (inquiry.isOver) return { failure };
    const further = [
      ...designed,
      ...neighbours(failure.puzzle, random),
      ...times(RANDOM_PROBES, () => smallPuzzle(random, tester.problem)),
    ];
    for (const puzzle of failures.slice(0, GENERAL_PROBES)) await inquiry.probe(puzzle, true);
    for (const puzzle of distinct(further)) await inquiry.probe(puzzle, false);
    for (const { puzzle } of seen) await inquiry.probe(puzzle, true);

    const simplest = await simplestFailure(tester, inquiry, failure, deadline);
    const { culprit, predictions } = inquiry;
    return {
      failure: simplest,
      diagnosis: culprit && {
        mistake: culprit.mistake,
        predictions,
        departure: culprit.departure?.(simplest.puzzle),
      },
    };
  } catch (error) {
    if (error instanceof TooManyBoards) return { failure };
    throw error;
  }
}

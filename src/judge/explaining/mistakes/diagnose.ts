// Names a mistake only if its wrong engine predicts everything that the program is seen to print,
// it was wrong along with the program several times, and no other mistake does as well.

import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { sameAnswer } from '../../../core/answer';
import { times } from '../../../core/arrays';
import type { Puzzle } from '../../../core/puzzle';
import { Random } from '../../../core/random';
import type { Diagnosis } from '../../../shared/diagnosis';
import { legalCases } from '../../checking/cases';
import { expectedOf } from '../../checking/output/expected';
import { type Shrunk, shrink } from '../../checking/shrink';
import type { TrialRunner } from '../../checking/trial-runner';
import { type Model, TooCostly } from '../../checking/model';
import { simplerFailure } from './simplest';

/** Inputs on which the mistake and the program must give the same wrong answer. */
const WRONG_TOGETHER = { wanted: 10, needed: 4 };
/** Inputs run whatever the mistake predicts, to catch a program that only resembles it. */
const GENERAL_PROBES = 48;
const RANDOM_PROBES = 300;
const SIMPLIFYING_MS = 700;

class Inquiry {
  private readonly used = new Set<string>();
  private wrongTogether = 0;
  private suspects: readonly Model<Puzzle>[];

  constructor(
    private readonly runner: TrialRunner,
    private readonly deadline: number,
  ) {
    this.suspects = runner.kit.models();
  }

  get isOver(): boolean {
    return this.suspects.length === 0 || this.runner.now() > this.deadline;
  }

  private get mistakes(): number {
    return new Set(this.suspects.map(({ mistake }) => mistake)).size;
  }

  /** Clears the suspects that mispredict the program. Unless `always`, runs it only if that can tell something. */
  async probe(puzzle: Puzzle, always: boolean): Promise<void> {
    const { problem } = this.runner.kit;
    const input = problem.write([puzzle]);
    const needsMore = this.wrongTogether < WRONG_TOGETHER.wanted;
    if (this.isOver || this.used.has(input) || !(always || needsMore || this.mistakes > 1)) return;
    await yieldToEvents();
    const predictions = this.suspects.map((model) => model.predict(puzzle));
    const expected = expectedOf(problem, [puzzle]);
    const isTelling =
      predictions.some((prediction) => !sameAnswer(prediction, predictions[0])) ||
      (needsMore && !sameAnswer(predictions[0], expected.answers[0]));
    if (!always && !isTelling) return;

    const {
      trial: { verdict },
      answer,
    } = await this.runner.observe([puzzle]);
    if (verdict === 'time-limit') return;
    const hasEnded = verdict === 'accepted' || verdict === 'wrong-answer';
    this.suspects = this.suspects.filter(
      (_, index) => hasEnded && expected.isPrinted(answer, [predictions[index]]),
    );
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
  runner: TrialRunner,
  inquiry: Inquiry,
  failure: Shrunk,
  deadline: number,
): Promise<Shrunk> {
  const { culprit } = inquiry;
  const end = Math.min(deadline, runner.now() + SIMPLIFYING_MS);
  const puzzle = culprit && simplerFailure(culprit, runner.kit, failure.cases[0], () => runner.now() < end);
  if (!puzzle) return failure;
  await inquiry.probe(puzzle, true);
  const observation = await runner.observe([puzzle]);
  if (!inquiry.culprit || observation.trial.verdict !== 'wrong-answer') return failure;
  const shrunk = await shrink(runner, observation, deadline);
  await inquiry.probe(shrunk.cases[0], true);
  return shrunk.isMinimal && !inquiry.isOver ? shrunk : failure;
}

export interface Explained {
  readonly failure: Shrunk;
  readonly diagnosis?: Diagnosis;
}

/** For a failure of one case. */
export async function diagnose(runner: TrialRunner, failure: Shrunk, deadline: number): Promise<Explained> {
  if (failure.trial.verdict !== 'wrong-answer') return { failure };
  const { kit } = runner;
  const random = new Random(1);
  const seen = runner.observations.filter(({ cases }) => cases.length === 1 && kit.isSmall(cases[0]));
  const designed = kit.suite(0).untimed.filter((puzzle) => kit.isSmall(puzzle));
  const general = times(GENERAL_PROBES, (i) => designed[Math.floor((i * designed.length) / GENERAL_PROBES)]);
  const failures = seen.filter(({ trial }) => trial.verdict !== 'accepted').map(({ cases }) => cases[0]);
  const inquiry = new Inquiry(runner, deadline);
  try {
    await inquiry.probe(failure.cases[0], true);
    // These runs are needed whatever the suspects say, so they can go side by side.
    await runner.findFirst(general, deadline, async (puzzle) => {
      if (!inquiry.isOver) await runner.observe([puzzle]);
      return inquiry.isOver;
    });
    for (const puzzle of general) await inquiry.probe(puzzle, true);
    // A diagnosis from half of the general probes could be a look-alike.
    if (inquiry.isOver) return { failure };
    const further = [
      ...designed,
      ...kit.neighbours(failure.cases[0], random),
      ...times(RANDOM_PROBES, () => kit.smallCase(random)),
    ];
    for (const puzzle of failures.slice(0, GENERAL_PROBES)) await inquiry.probe(puzzle, true);
    for (const puzzle of legalCases(kit.problem, further)) await inquiry.probe(puzzle, false);
    for (const { cases } of seen) await inquiry.probe(cases[0], true);

    const simplest = await simplestFailure(runner, inquiry, failure, deadline);
    const { culprit, predictions } = inquiry;
    return {
      failure: simplest,
      diagnosis: culprit && {
        mistake: culprit.mistake,
        predictions,
        departure: culprit.departure?.(simplest.cases[0]),
      },
    };
  } catch (error) {
    if (error instanceof TooCostly) return { failure };
    throw error;
  }
}

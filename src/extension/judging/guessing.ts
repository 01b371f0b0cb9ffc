// The problem of a solution that names none.

import vscode = require('vscode');
import type { Problem, ProblemId } from '../../core/problems/problem';
import { PROBLEMS } from '../../core/problems/registry';
import { t } from '../../core/translate';
import type { Ranking } from '../../judge';
import { describeGuess, describeGuessing } from '../../shared/wording/guess';
import { showInformation, withoutLinks } from '../window/notifications';
import { SolutionMemory } from './memory';
import { JudgeProcesses } from './processes';
import { askProblem } from './questions';
import type { Solution } from './solutions';

export class ProblemFinder {
  private readonly jobs = new Set<AbortController>();

  constructor(
    private readonly judges: JudgeProcesses,
    private readonly memory: SolutionMemory,
  ) {}

  /**
   * Runs the solution, so the workspace must be trusted. Asks, out of `among`, unless its answers are
   * clear. Only a choice is remembered: a file such as `main.py` may solve another problem tomorrow.
   */
  async find(
    solution: Solution,
    onChange: (chosen: ProblemId) => unknown,
    among: readonly Problem[] = PROBLEMS,
  ): Promise<ProblemId | undefined> {
    const ranking = await this.guess(solution);
    if (ranking === 'cancelled') return undefined;
    if (ranking?.clear === undefined) return askProblem(solution, this.memory, among, ranking);
    const run = async (): Promise<unknown> => {
      const chosen = await askProblem(solution, this.memory, among, ranking);
      return chosen && onChange(chosen);
    };
    showInformation(describeGuess(solution.file.name, ranking.clear), { title: t('Another problem…'), run });
    return ranking.clear;
  }

  /** Ends the guesses that are running. Their `find` gives nothing. */
  cancel(): void {
    for (const job of this.jobs) job.abort();
  }

  /** Nothing if it could not be tried. Judging it will then say why. */
  private async guess(solution: Solution): Promise<Ranking | 'cancelled' | undefined> {
    const submission = this.memory.submissionOf(solution);
    const title = withoutLinks(describeGuessing(solution.file.name));
    const job = new AbortController();
    this.jobs.add(job);
    const outcome = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (_, token) => {
        token.onCancellationRequested(() => job.abort());
        return this.judges.guess(submission, job);
      },
    );
    this.jobs.delete(job);
    if (outcome.type === 'cancelled') return 'cancelled';
    return outcome.type === 'guessed' ? outcome.guess : undefined;
  }
}

import type * as vscode from 'vscode';
import { readCases } from '../../core/input/read';
import { writePuzzle } from '../../core/input/write';
import type { Judging } from '../../protocol';
import type { JudgeProgress, Report } from '../../report';
import { t } from '../../wording/translate';
import { describeObstacle } from '../../wording/verdicts';
import type { Panel } from '../panel';
import type { Replayer } from '../replayer';
import { nameOf } from '../source';
import type { Subject } from '../subject';
import { type ChildJob, type Outcome, runInChild } from './spawn';

type Heading = Pick<Judging, 'name' | 'problem' | 'isSingleRun'>;

function judgingOf(heading: Heading, outcome: Outcome): Judging {
  switch (outcome.type) {
    case 'judged':
      return { ...heading, stage: 'judged', report: outcome.report };
    case 'ran':
      return { ...heading, stage: 'ran', run: outcome.run };
    case 'obstacle': {
      const { obstacle } = outcome;
      return {
        ...heading,
        stage: 'stopped',
        message: describeObstacle(obstacle),
        line: obstacle.code === 'ignores-input' ? obstacle.line : undefined,
      };
    }
    case 'failed':
      return {
        ...heading,
        stage: 'stopped',
        message: t('The judge stopped unexpectedly ({0}).', outcome.reason),
      };
    case 'cancelled':
      return { ...heading, stage: 'stopped', message: t('Cancelled.') };
  }
}

/** Runs one judging at a time and shows it in the panel. A new one replaces the last. */
export class Judgings {
  private current?: AbortController;
  private ended: Promise<unknown> = Promise.resolve();
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly panel: Panel,
    private readonly replayer: Replayer,
    private readonly childPath: string,
  ) {
    this.listener = replayer.onSubjectChange((subject) => this.dropIfAboutAnotherCase(subject));
  }

  /** Resolves with nothing if another judging took its place. */
  async start(uri: vscode.Uri, job: ChildJob): Promise<Outcome | undefined> {
    this.drop();
    const own = (this.current = new AbortController());
    const heading = { name: nameOf(uri), problem: job.request.problem, isSingleRun: job.type === 'run' };
    const onProgress = (progress: JudgeProgress): void => {
      if (this.current === own) this.panel.update({ judging: { ...heading, stage: 'running', progress } });
    };
    if (job.type === 'judge') this.replayer.clear();
    onProgress({ phase: 'building' });

    // The last one's programs must be gone before anything is timed.
    const running = this.ended.then(() => runInChild(this.childPath, job, own.signal, onProgress));
    this.ended = running.catch(() => undefined);
    const outcome = await running;
    if (this.current !== own) return undefined;
    this.panel.update({ judging: judgingOf(heading, outcome) });
    if (outcome.type === 'judged') await this.showCounterexample(outcome.report);
    return outcome;
  }

  stop(): void {
    this.current?.abort();
  }

  drop(): void {
    this.stop();
    this.current = undefined;
  }

  dispose(): void {
    this.drop();
    this.listener.dispose();
  }

  private async showCounterexample({ failure, problem, verdict }: Report): Promise<void> {
    const puzzle = failure && readCases(failure.input).findings[0].puzzle;
    if (puzzle)
      await this.replayer.show(
        { name: verdict === 'time-limit' ? t('the slow test') : t('the counterexample'), problem },
        puzzle,
      );
    else this.replayer.clear();
  }

  /** An outcome must not stand above the replay of some other input. */
  private dropIfAboutAnotherCase(subject: Subject | undefined): void {
    const { judging, replay } = this.panel.state;
    const puzzle = subject?.place?.finding.puzzle;
    if (!judging || !puzzle || (judging.stage === 'running' && !judging.isSingleRun)) return;
    if (judging.isSingleRun && replay?.saved.input === writePuzzle(puzzle)) return;
    this.drop();
    this.panel.update({ judging: null });
  }
}

import type * as vscode from 'vscode';
import { parseTask } from '../../core/task';
import { t } from '../../core/translate';
import type { Judging } from '../../shared/protocol';
import { FIRST_PROGRESS, type JudgeEvent, progressAfter } from '../../shared/judge-events';
import type { Report } from '../../shared/report';
import { describeObstacle } from '../../shared/wording/verdicts';
import { nameOf } from '../documents/files';
import type { Replayer } from '../replayer';
import { type Subject, inputOf } from '../subject';
import type { Panel } from '../window/panel';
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
    let progress = FIRST_PROGRESS;
    const onEvents = (events: readonly JudgeEvent[]): void => {
      progress = events.reduce(progressAfter, progress);
      if (this.current === own) this.panel.update({ judging: { ...heading, stage: 'running', progress } });
    };
    if (job.type === 'judge') this.replayer.clear();
    onEvents([]);

    // The last one's programs must be gone before anything is timed.
    const running = this.ended.then(() => runInChild(this.childPath, job, own.signal, onEvents));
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
    const puzzle = failure && parseTask(failure.input, problem);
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
    if (judging.isSingleRun && replay?.saved.input === inputOf(puzzle, judging.problem)) return;
    this.drop();
    this.panel.update({ judging: null });
  }
}

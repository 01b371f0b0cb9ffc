import type { PruningCounts } from '../core/tiles/textbook';
import { t } from '../core/translate';
import type { ToHost } from '../shared/protocol';
import { replayKey } from '../shared/stored/panel';
import { reasonOf } from '../shared/wording/names';
import type { Panel } from './window/panel';
import { LatestJob } from './workers/latest-job';

function failureOf(error: unknown): string {
  return t('The search stopped unexpectedly ({0}).', reasonOf(error));
}

/** Runs the searches that the panel's tools ask for, each on a worker of its own. */
export class Analyst {
  private readonly hints: LatestJob<'hints'>;
  private readonly pruning: LatestJob<'pruning'>;

  constructor(
    private readonly panel: Panel,
    workerPath: string,
  ) {
    this.hints = new LatestJob('hints', workerPath);
    this.pruning = new LatestJob('pruning', workerPath);
  }

  async handle(request: ToHost): Promise<void> {
    switch (request.type) {
      case 'ask-hints':
        return this.hints.start(request.position, {
          onResult: (hints) => this.panel.update({ hints: { key: request.key, hints } }),
          onFailure: (error) => this.panel.update({ hints: { key: request.key, failure: failureOf(error) } }),
        });
      case 'stop-hints':
        return this.hints.drop();
      case 'count-pruning':
        return this.countPruning();
      case 'stop-pruning':
        return this.pruning.stop();
      default:
    }
  }

  dispose(): void {
    this.hints.dispose();
    this.pruning.dispose();
  }

  private async countPruning(): Promise<void> {
    const { replay } = this.panel.state;
    if (replay?.solved.kind !== 'tiles') return;
    const report = (counts: PruningCounts, isRunning: boolean, failure?: string): void => {
      const shown = this.panel.state.replay;
      if (shown && replayKey(shown.saved) === replayKey(replay.saved))
        this.panel.update({ pruning: { counts, isRunning, failure } });
      else this.pruning.drop();
    };
    report({}, true);
    const { board, limit } = replay.solved;
    await this.pruning.start(
      { board, limit },
      {
        onProgress: (counts) => report(counts, true),
        onResult: (counts) => report(counts, false),
        onFailure: (error) => report({}, false, failureOf(error)),
      },
    );
  }
}

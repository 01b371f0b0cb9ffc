import { t } from '../../core/translate';
import type { Answer, DebugEvent, Question, DebugRunRequest } from '../../judge';
import type { Outline } from '../../shared/recording';
import { describeRefusal } from '../../shared/wording/debugging';
import { describeObstacle } from '../../shared/wording/verdicts';
import type { Outcome } from '../child/jobs';
import type { JudgeProcesses } from '../judging/processes';
import { UserError } from '../window/notifications';

function errorOf(name: string, outcome: Outcome<'debug'>): Error {
  if (outcome.type === 'failed') return new Error(outcome.reason);
  if (outcome.type === 'obstacle') return new UserError(describeObstacle(outcome.obstacle));
  const refusal = outcome.type === 'debugged' && outcome.refusal;
  return new UserError(refusal ? describeRefusal(name, refusal) : t('The debugging has ended.'));
}

/** The judge's process that holds a run. It ends with `own`, and whatever waits for it then rejects. */
export class Connection {
  readonly outline: Promise<Outline>;
  private readonly waiting: { resolve: (event: DebugEvent) => void; reject: (error: Error) => void }[] = [];
  private send?: (question: Question) => void;
  private ending?: Error;

  constructor(judges: JudgeProcesses, name: string, request: DebugRunRequest, own: AbortController) {
    this.outline = this.next<{ type: 'outlined'; outline: Outline }>().then(({ outline }) => outline);
    const onEvents = (events: readonly DebugEvent[]): void =>
      events.forEach((event) => this.waiting.shift()?.resolve(event));
    void judges
      .debug(request, own, onEvents, (send) => (this.send = send))
      .then((outcome) => {
        this.ending = errorOf(name, outcome);
        for (const { reject } of this.waiting.splice(0)) reject(this.ending);
      });
  }

  ask(question: Question): Promise<Answer> {
    if (this.ending) return Promise.reject(this.ending);
    this.send?.(question);
    return this.next();
  }

  private next<Event extends DebugEvent>(): Promise<Event> {
    return new Promise<DebugEvent>((resolve, reject) =>
      this.waiting.push({ resolve, reject }),
    ) as Promise<Event>;
  }
}

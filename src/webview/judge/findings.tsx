// What is found after the counterexample, in the order in which it arrives: a named mistake, the
// stage, the suspect lines and a fix.

import type { JSX } from 'preact';
import type { Solved } from '../../core/task';
import type { Board } from '../../core/tiles/board';
import { t } from '../../core/translate';
import type { Card } from '../../shared/card';
import type { Diagnosis, Report } from '../../shared/report';
import type { Suspect, Where } from '../../shared/where';
import { explainMistake } from '../../shared/wording/mistakes';
import { describeLack, describeSuspect, describeWhere, detailsOf } from '../../shared/wording/where';
import { DepartureView } from './departure';
import { EvidenceView, WinningLine } from './evidence';
import { Fix } from './fix';
import { departureOf, leadOf } from './lead';
import { LineLink } from './outputs';

export interface InReplay {
  /** The counterexample, once the replay below has it. */
  readonly solved?: Solved;
  /** Takes the replay to where the program goes wrong. */
  readonly onShow?: () => void;
}

function Mistake({ diagnosis: { mistake, predictions } }: { diagnosis: Diagnosis }): JSX.Element {
  return (
    <p>
      <strong>{t('Likely mistake.')}</strong> {explainMistake(mistake)}{' '}
      <span class="muted">{t('That predicts your output on all {0} inputs compared.', predictions)}</span>
    </p>
  );
}

/** The card shows a printed board at its top, and once is enough. */
function isPrinted(board: Board, { failure }: Report): boolean {
  return JSON.stringify(board) === JSON.stringify(failure?.ownBoard);
}

function StageView({
  report,
  where,
  solved,
}: {
  report: Report;
  where: Where;
  solved?: Solved;
}): JSX.Element {
  const { stage, evidence } = where;
  const isRepeat = evidence?.kind === 'wrong-move' && isPrinted(evidence.own, report);
  const details = evidence ? detailsOf(evidence) : [];
  return (
    <>
      <h2>{describeWhere(where)}</h2>
      {details.length > 0 && <p>{details.join(' ')}</p>}
      {/* A screen reader announces the sentences, and leaves the boards to be explored. */}
      <div class="stack" aria-live="off">
        {evidence
          ? !isRepeat && <EvidenceView evidence={evidence} solved={solved} />
          : stage !== 'crash' && <WinningLine solved={solved} />}
      </div>
    </>
  );
}

function Suspects({ suspects }: { suspects: readonly Suspect[] }): JSX.Element {
  return (
    <div>
      <h2>{suspects.length === 1 ? t('Suspect line') : t('Suspect lines, likeliest first')}</h2>
      <ol class="suspects">
        {suspects.map((suspect) => (
          <li key={suspect.line}>
            <LineLink line={suspect.line} /> <span>{describeSuspect(suspect)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Findings({
  card,
  report,
  solved,
  onShow,
}: InReplay & { card: Card; report: Report }): JSX.Element {
  const { diagnosis, where, repair } = report;
  const phase = card.stage.name === 'running' ? card.stage.progress.phase : undefined;
  // While the program is being watched, its own boards may yet take the place of the model's.
  const departure = phase === 'watching' ? undefined : departureOf(report);
  const hasStage = where && (where.stage ?? where.evidence ?? !diagnosis);
  const lack = !phase && describeLack(report);
  return (
    <div class="findings stack" aria-live="polite">
      {diagnosis && <Mistake diagnosis={diagnosis} />}
      {departure && !(departure.kind === 'move' && isPrinted(departure.wrong, report)) && (
        <div class="stack" aria-live="off">
          <DepartureView departure={departure} />
        </div>
      )}
      {hasStage && <StageView report={report} where={where} solved={solved} />}
      {where?.evidence && solved && leadOf(report, solved) && (
        <p>
          <button class="link" onClick={onShow}>
            {t('Step through it in the replay')}
          </button>
        </p>
      )}
      {where && where.suspects.length > 0 && <Suspects suspects={where.suspects} />}
      {repair && <Fix repair={repair} isStale={card.change !== undefined} />}
      {lack && <p class="muted">{lack}</p>}
    </div>
  );
}

import type { JSX } from 'preact';
import { ownLimitOf } from '../../core/task';
import { t } from '../../core/translate';
import type { Card } from '../../shared/card';
import type { Departure } from '../../shared/diagnosis';
import type { Replay } from '../../shared/protocol';
import { directionName } from '../../shared/wording/names';
import { describeDriver } from '../../shared/wording/steps';
import type { Playback } from '../playback';
import { BoardsSideBySide, TrainsSideBySide } from '../side-by-side';

/** The step of this replay that a mistake in the search makes the program miss. */
export function missedStep(card: Card | null, { solved }: Replay): Playback['missed'] {
  if (card?.stage.name !== 'judged' || card.isAside || ownLimitOf(solved) !== undefined) return undefined;
  const departure = card.stage.report.diagnosis?.departure;
  if (departure?.kind !== 'untried' && departure?.kind !== 'unscored') return undefined;
  return { step: departure.step, label: departure.kind === 'untried' ? t('never tried') : t('never scored') };
}

export function DepartureView({ departure }: { departure: Departure }): JSX.Element {
  switch (departure.kind) {
    case 'move':
      return (
        <>
          <p>
            {t(
              'It first departs from the rules at move {0} of this line: {1}.',
              departure.moves.length,
              departure.moves.map(directionName).join(', '),
            )}
          </p>
          <BoardsSideBySide {...departure} wrongLabel={t('With the mistake')} />
        </>
      );
    case 'turn':
      return (
        <>
          <p>
            {t(
              'It first departs from the rules at turn {0} ({1}).',
              departure.step,
              describeDriver(departure.turn),
            )}
          </p>
          <TrainsSideBySide {...departure} wrongLabel={t('With the mistake')} />
        </>
      );
    case 'untried':
      return (
        <p>{t('It never tries move {0} of the winning line, marked in the replay below.', departure.step)}</p>
      );
    case 'unscored':
      return <p>{t('It never scores the input itself, which already holds the answer.')}</p>;
  }
}

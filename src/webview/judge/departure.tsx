import type { JSX } from 'preact';
import { t } from '../../core/translate';
import type { Departure } from '../../shared/diagnosis';
import { directionName } from '../../shared/wording/names';
import { describeDriver } from '../../shared/wording/steps';
import { BoardsSideBySide, TrainsSideBySide } from '../side-by-side';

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

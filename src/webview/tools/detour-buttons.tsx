import type { JSX } from 'preact';
import { t } from '../../core/translate';
import { Button } from '../buttons';
import type { Playback } from '../playback';

export function DetourButtons({
  playback: { cursor, dispatch },
  returnLabel,
}: {
  playback: Pick<Playback, 'cursor' | 'dispatch'>;
  returnLabel: string;
}): JSX.Element {
  return (
    <>
      <Button disabled={!cursor.detour} onClick={() => dispatch({ type: 'undo' })}>
        {t('Undo')}
      </Button>
      <Button disabled={!cursor.detour} onClick={() => dispatch({ type: 'return' })}>
        {returnLabel}
      </Button>
    </>
  );
}

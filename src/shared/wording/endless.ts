// What keeps a run from ending. "Never" is said only of what was proved.

import { t } from '../../core/translate';
import type { Endless, EndlessLoop, NoReturn } from '../endless';
import { linesName } from './places';

export function describeEndless(endless: Endless): string {
  if (endless.kind === 'no-return') return t('It never ends, because a function lacks its return.');
  return endless.kind === 'unproved'
    ? t('It was still in the loop at {0} when it was stopped.', linesName(endless))
    : t('The loop at {0} never ends.', linesName(endless));
}

export function describeTurns({ kind, period = 1, counter = '', turns }: EndlessLoop): string {
  switch (kind) {
    case 'stuck':
      return t('From one iteration to the next, nothing changes that could end this loop.');
    case 'cycles':
      return t('Every {0} iterations, all that could end this loop is back as it was.', period);
    case 'runs-away':
      return t('Each iteration takes {0} further from the value that would end this loop.', counter);
    case 'unproved':
      return t(
        'It did not leave this loop in the last {0} iterations. Whether it ever would is not known.',
        turns,
      );
  }
}

export function describeValue({ name, texts }: EndlessLoop['values'][number]): string {
  return texts.length === 1
    ? t('{0} stays {1}', name, texts[0])
    : t('{0} goes {1}', name, [...texts, '…'].join(' → '));
}

export function describeUnreached(): string {
  return t('This line would change what the loop tests, but it is no longer reached.');
}

export function describeNoReturn({ name, warning }: NoReturn['functions'][number]): string {
  return `${t('{0} can reach its end without returning a value.', name)} ${t('The compiler warns: {0}', warning)}`;
}

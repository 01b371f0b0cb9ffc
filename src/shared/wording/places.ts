// The lines that hold a fault, and why a line is suspected. None of it gives the fix away.

import { t } from '../../core/translate';
import type { Place, Suspect } from '../where';

export function linesName({ from, to }: Pick<Place, 'from' | 'to'>): string {
  return from === to ? t('line {0}', from) : t('lines {0}–{1}', from, to);
}

export function describePlace(place: Place): string {
  const lines = linesName(place);
  if (!place.role) return t('The fault is at {0}.', lines);
  return {
    reads: t('The code at {0} reads the input.', lines),
    moves: t('The code at {0} makes this move.', lines),
    turns: t('The code at {0} turns a gear.', lines),
    spreads: t('The code at {0} passes a turn on.', lines),
    scores: t('The code at {0} takes the score.', lines),
    prints: t('The code at {0} prints the answer.', lines),
    'prints-debug': t('The code at {0} prints the extra text.', lines),
    'keeps-board': t('The code at {0} keeps the board for the next branch.', lines),
    'tries-moves': t('The code at {0} chooses the moves to try.', lines),
    'ends-search': t('The code at {0} ends the search.', lines),
    cuts: t('The code at {0} cuts a branch off.', lines),
  }[place.role];
}

export function describeSuspect({ reason }: Suspect): string {
  switch (reason.code) {
    case 'repairs':
      return t('A fix that passes every test changes this line.');
    case 'mends-some':
      return t(
        'A change at this line mends {0} of {1} failed tests, and breaks none.',
        reason.mended,
        reason.failed,
      );
    case 'runs-when-wrong':
      return t('The steps that go wrong run this line more often than the others do.');
    case 'crashes':
      return reason.message ? t('It crashed here: {0}', reason.message) : t('It crashed here.');
    case 'calls-crash':
      return t('The code that crashed was called from here.');
    case 'recurses-endlessly':
      return t('The calls from here go deeper and deeper, until the stack runs out.');
    case 'warned':
      return t('The compiler warns: {0}', reason.message);
  }
}

// What the panel says while a program is stepped through.

import { t } from '../../core/translate';
import type { Landmark } from '../guide';
import type { NumberedMove, Scene } from '../scene';
import { directionName, spinName } from './names';

function nameOf({ number, turn, direction }: NumberedMove): string {
  if (turn) return t('Turn {0} (gear {1}, {2})', number, turn.gear + 1, spinName(turn.spin));
  return direction ? t('Move {0} ({1})', number, directionName(direction)) : t('Move {0}', number);
}

/** Only the start of a move tells how it will end: a half-made one is never called wrong. */
export function describeUnderWay(move: NumberedMove, step: number): string {
  if (step > move.from) return t('{0} is under way.', nameOf(move));
  return move.verdict === 'wrong'
    ? t('{0} starts here, and will end wrong.', nameOf(move))
    : t('{0} starts here.', nameOf(move));
}

export function describeFinished(move: NumberedMove): string {
  if (!move.verdict) return t('{0} has ended.', nameOf(move));
  return move.verdict === 'wrong'
    ? t('{0} ended wrong.', nameOf(move))
    : t('{0} ended as the rules say.', nameOf(move));
}

export function describeLandmark({ kind }: Landmark): string | undefined {
  return {
    'wrong-move': undefined,
    'damaged-start': t('This move does not start from the board that it should.'),
    'too-deep': t('This move is one more than the problem allows.'),
    dropped: t('A better tile can still be made from this board, and the search does not make it from here.'),
    'right-answer': t('Your program now holds what gives the right answer, and prints something else.'),
    crash: t('The program crashes on this line. Step back to see why.'),
    unended: t('The program was still running here when its recording was stopped.'),
  }[kind];
}

export function describeLack({ isHolderKnown, chosen, choices, isTrain }: Scene): string {
  if (isHolderKnown || chosen) return t('There is nothing to draw at this line.');
  if (choices.length === 0) return t('No variable at this line looks like the board or the gears.');
  return isTrain
    ? t('We cannot tell which variable holds the gears. Choose one above.')
    : t('We cannot tell which variable holds the board. Choose one above.');
}

export function describeReach({ hasMoves, readUpTo, isTrain }: Scene): string | undefined {
  if (hasMoves) return readUpTo === undefined ? undefined : t('Moves were checked up to step {0}.', readUpTo);
  return isTrain
    ? t('The turns of this run could not be told apart, so none is checked.')
    : t('The moves of this run could not be told apart, so none is checked.');
}

import type { Cause } from '../../core/input/findings';
import { LIMITS } from '../../core/limits';
import { LEGAL_BOARD } from '../../core/problems/best-tile';
import { t } from '../../core/translate';

const LONGEST_QUOTE = 24;

/** The user's own text, cut short and without characters that a terminal would obey. */
function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `“${short.replace(/\p{C}/gu, '?')}”`;
}

function numberCount(count: number): string {
  return count === 1 ? t('1 number') : t('{0} numbers', count);
}

export function describeCause(cause: Cause): string {
  switch (cause.code) {
    case 'binary':
      return t('this is a binary file, not text');
    case 'text-too-long':
      return t('the text is over the limit of {0} MB', LIMITS.textBytes / 2 ** 20);
    case 'too-many-cases':
      return t('the text holds more than the limit of {0} cases', LIMITS.cases);
    case 'no-case':
      return t(
        'no 2048 board or gear train found; a board is N and then N rows, a train is gears of 8 teeth, K and then K turns',
      );
    case 'bad-size':
      return t('N is {0}; it must be from 1 to {1}', quoted(cause.text), LIMITS.boardSize);
    case 'bad-gear-count':
      return t('T is {0}; it must be from 1 to {1}', quoted(cause.text), LIMITS.gears);
    case 'bad-turn-count':
      return t('K is {0}; it must be from 0 to {1}', quoted(cause.text), LIMITS.turns);
    case 'not-a-number':
      return t('{0} is not a whole number', quoted(cause.text));
    case 'blank-cell':
      return t('a cell of this row is blank or not a number; write 0 for an empty cell');
    case 'not-a-tile':
      return t('{0} is not a tile; a cell is 0 or a power of two up to 2^30', quoted(cause.text));
    case 'not-a-tooth':
      return t('{0} is not a tooth; a tooth is 0 (N) or 1 (S)', quoted(cause.text));
    case 'bad-direction':
      return t('{0} is not a direction; use 1 (clockwise) or -1 (counter-clockwise)', quoted(cause.text));
    case 'no-such-gear':
      return t('there is no gear {0}; the gears are 1 to {1}', quoted(cause.text), cause.gears);
    case 'row-length':
      return t('row {0} has {1}; N is {2}', cause.index, numberCount(cause.found), cause.expected);
    case 'teeth-count':
      return t('gear {0} needs {2} teeth and has {1}', cause.index, cause.found, cause.expected);
    case 'turn-length':
      return t('turn {0} has {1}; it needs a gear and a direction', cause.index, numberCount(cause.found));
    case 'row-count':
      return t('N is {1}, but the number of rows is {0}', cause.found, cause.expected);
    case 'not-square':
      return t('the board is not square: {0} rows of {1} numbers', cause.found, cause.expected);
    case 'cell-count':
      return t('the line has {0} cells after N; it needs {1}', cause.found, cause.expected);
    case 'gear-count':
      return t('T is {1}, but the number of gears is {0}', cause.found, cause.expected);
    case 'turn-count':
      return t('K is {1}, but the number of turns is {0}', cause.found, cause.expected);
    case 'not-four-gears':
      return t('without a line for T there must be 4 gears, not {0}', cause.found);
    case 'no-turn-count':
      return t('K, the number of turns, is missing after the gears');
    case 'no-leading-turn-count':
      return t('K, the number of turns, is missing above the gears');
    case 'gears-in-case':
      return t('a case needs 4 gears, not {0}', cause.found);
    case 'case-count':
      return t('the number of cases is given as {1}, but the input has {0}', cause.found, cause.expected);
    case 'bad-move':
      return t('{0} is not a direction; use one of {1}', quoted(cause.text), cause.moves.join(', '));
    case 'no-move':
      return t('the direction of the move is missing; write one of {0}', cause.moves.join(', '));
    case 'illegal-case-count':
      return t('the input has {0} cases; the problem allows at most {1}', cause.found, cause.most);
    case 'stated-shape':
      return t('this is not read as the stated answer, which must be {0}×{0} numbers', cause.expected);
    case 'unused-output':
      return t('{0} is not read as a case or as the stated answer of one', quoted(cause.text));
    case 'move-or-answer':
      return t(
        '{0} is read as the stated answer; if it is a direction, write “{1}” above the board',
        quoted(cause.text),
        cause.problem,
      );
    case 'illegal-size':
      return t('N is {0}; the problem allows at most {1}', cause.found, cause.most);
    case 'illegal-tile':
      return t(
        'the problem allows tiles from {1} to {2}, not {0}',
        cause.found,
        LEGAL_BOARD.smallestTile,
        cause.most,
      );
    case 'illegal-gear-count':
      return t('T is {0}; the problem allows at most {1}', cause.found, cause.most);
    case 'illegal-turn-count':
      return t('K is {0}; the problem allows 1 to {1}', cause.found, cause.most);
    case 'no-tile':
      return t('the board is empty; the problem requires at least one tile');
    case 'other-layout':
      return t(
        'this case is laid out for problem {0}, but problem {1} is named; it is scored as {2}',
        cause.laidOutFor,
        cause.named,
        cause.taken,
      );
    case 'two-names':
      return t(
        'both problem {0} and problem {1} are named; this case is solved as {0}',
        cause.taken,
        cause.other,
      );
    case 'left-out':
      return t('{0} is not read as part of the case', quoted(cause.text));
    case 'wider-row':
      return t(
        'only {0} cells of this row are read; write 0 for an empty cell, or N above the board',
        cause.found,
      );
    case 'unused-count':
      return t(
        'the 4 in {0} is not read as T; if it is T, write it alone on the line above the gears',
        quoted(cause.text),
      );
    case 'board-or-cases':
      return t(
        'these {0} lines are read as one board; if each is a case, put its N on a line of its own',
        cause.found,
      );
    case 'count-or-heading':
      return t('this 4 is read as T; if it numbers the case, write “#4”');
    case 'count-or-answer':
      return t('this 4 is read as T; if it is the answer of the case above, write “=> 4”');
  }
}

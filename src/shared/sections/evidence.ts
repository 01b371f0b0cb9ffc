// The boards and gears that show a fault: those that a run showed, or that a named mistake predicts.

import type { Puzzle } from '../../core/puzzle';
import type { Solved } from '../../core/task';
import { type Board, isVertical } from '../../core/tiles/board';
import { playMoves } from '../../core/tiles/move';
import { t } from '../../core/translate';
import type { Departure } from '../report';
import type { Evidence } from '../where';
import { ARROWS, directionName } from '../wording/names';
import { describeDriver, describeNoMove } from '../wording/steps';
import { type Block, type Side, type Train, compared, say } from './blocks';

const boards = (...sides: Side<Board>[]): Block[] => [{ kind: 'boards', sides }];
const gears = (...sides: Side<Train>[]): Block[] => [{ kind: 'gears', sides }];
const before = (state: Board): Side<Board> => ({ label: t('Before'), state });

export function winningLine(solved: Solved | undefined, lostAt?: number): Block[] {
  if (solved?.kind !== 'tiles') return [];
  const { moves, answer } = solved.result;
  if (moves.length === 0) return say(describeNoMove(solved));
  return [{ kind: 'moves', title: t('The winning line, which makes {0}', answer), moves, lostAt }];
}

function lostLine(solved: Solved | undefined, step: number): Block[] {
  const move = solved?.kind === 'tiles' && playMoves(solved.board, solved.result.moves).at(step);
  if (!move) return [];
  const label = step === 0 ? t('Input') : t('After move {0}', step);
  const last: Side<Board> = { label, state: move.before, tone: step === 0 ? undefined : 'right' };
  const lost: Side<Board> = { label: t('Never made'), state: move.after, tone: 'wrong' };
  return [...winningLine(solved, step), ...boards(last, lost)];
}

function damagedStart({ right, own, after }: Extract<Evidence, { kind: 'damaged-start' }>): Block[] {
  const [ownStart, rightStart] = compared(own ?? right, right, t('Your start'), t('Right start'));
  return boards(rightStart, ...(own ? [ownStart] : []), { label: t('Your next board'), state: after });
}

function wrongRow({
  direction,
  before: start,
  own,
  right,
}: Extract<Evidence, { kind: 'wrong-row' }>): Block[] {
  const arrow = ARROWS[direction];
  const words = [`${start.join(' ')} ${arrow}`, own.join(' '), right.join(' ')];
  const isColumn = isVertical(direction);
  const text = isColumn
    ? t('Read from the top, `{0}` gave `{1}`, and should give `{2}`.', ...words)
    : t('`{0}` gave `{1}`, and should give `{2}`.', ...words);
  const sides = [{ label: `${t('Before')} ${arrow}`, state: start }, ...compared(own, right)];
  return [
    { kind: 'line', text, sides, isColumn },
    ...say(t('This is one line of a test board, not of the input above.'), 'aside'),
  ];
}

/** `puzzle` and `solved` are of the input on which it was seen. */
export function evidenceBlocks(evidence: Evidence, puzzle?: Puzzle, solved?: Solved): Block[] {
  const label = t('Your program');
  switch (evidence.kind) {
    case 'wrong-move':
      return boards(before(evidence.before), ...compared(evidence.own, evidence.right));
    case 'wrong-row':
      return wrongRow(evidence);
    case 'wrong-turn':
      return gears(
        { label: t('Before the turn'), state: evidence.before },
        ...compared(evidence.own, evidence.right),
      );
    case 'misread-board':
      return boards(...compared(evidence.own, evidence.right, label, t('Input')));
    case 'misread-train':
      return gears(...compared(evidence.own, evidence.right, label, t('Input')));
    case 'damaged-start':
      return damagedStart(evidence);
    case 'lost-line':
      return lostLine(solved, evidence.step);
    case 'eager-cut':
      return boards({ label: t('Cut off here'), state: evidence.own });
    case 'too-deep':
    case 'misscored-board':
      return [{ kind: 'boards', sides: [{ label, state: evidence.own }], marksLargest: true }];
    case 'misscored-train':
      return gears({ label, state: evidence.own });
    case 'one-sided': {
      const passing: Side<Board> = { label: t('Passes'), state: evidence.passing, tone: 'right' };
      return puzzle && puzzle.kind !== 'gears'
        ? boards({ label: t('Fails'), state: puzzle.board, tone: 'wrong' }, passing)
        : boards(passing);
    }
    case 'wrong-depth':
    case 'untried-directions':
    case 'gears-differ':
      return [];
  }
}

export function departureBlocks(departure: Departure, hasReplay = false): Block[] {
  const label = t('With the mistake');
  switch (departure.kind) {
    case 'move': {
      const { moves, wrong, right } = departure;
      const line = moves.map(directionName).join(', ');
      return [
        ...say(t('It first departs from the rules at move {0} of this line: {1}.', moves.length, line)),
        ...boards(before(departure.before), ...compared(wrong, right, label)),
      ];
    }
    case 'turn': {
      const { step, turn, wrong, right } = departure;
      return [
        ...say(t('It first departs from the rules at turn {0} ({1}).', step, describeDriver(turn))),
        ...gears(...compared(wrong, right, label)),
      ];
    }
    case 'untried':
      return say(
        hasReplay &&
          t('It never tries move {0} of the winning line, marked in the replay below.', departure.step),
      );
    case 'unscored':
      return say(t('It never scores the input itself, which already holds the answer.'));
  }
}

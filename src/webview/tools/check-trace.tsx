import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { TrainResult } from '../../core/solve-gears';
import { LIMITS } from '../../core/limits';
import { problemOf } from '../../core/problems/registry';
import type { Solved, SolvedPush, SolvedTiles } from '../../core/task';
import { sameBoard } from '../../core/tiles/board';
import { type BoardsCheck, type Doubt, checkBoardTrace } from '../../core/trace/check-boards';
import { type WrongTrain, checkTrains } from '../../core/trace/check-trains';
import type { Nearest } from '../../core/trace/known-boards';
import {
  type Printed,
  type PrintedState,
  hasSeveralCases,
  readPrintedTrains,
} from '../../core/trace/read-trace';
import { findUnchanged } from '../../core/trace/unchanged';
import { t } from '../../core/translate';
import { compared } from '../../shared/sections/blocks';
import { directionName } from '../../shared/wording/names';
import { describeCause } from '../../shared/wording/notices';
import { describeDriver } from '../../shared/wording/steps';
import { Boards, Trains } from '../side-by-side';

const MARKS = { good: '✓', bad: '✗', unsure: '?' };

interface Outcome {
  readonly tone: keyof typeof MARKS;
  readonly sentences: readonly string[];
  /** The line that the first sentence names. */
  readonly line?: number;
  readonly sides?: JSX.Element;
}

function describeNearest({ direction, fromLine, isTurned }: Nearest): string[] {
  const which = !direction
    ? t('The nearest right board is the input.')
    : fromLine === undefined
      ? t('The nearest right board is the input after “{0}”.', directionName(direction))
      : t('The nearest right board is the one at line {1} after “{0}”.', directionName(direction), fromLine);
  return isTurned ? [which, t('It is shown rotated or mirrored, to match yours.')] : [which];
}

function describeDoubt(doubt: Doubt | undefined, line: number): string {
  switch (doubt) {
    case undefined:
      return t('No move gives the board at line {0}.', line);
    case 'half-finished':
      return t(
        'The board at line {0} may be printed in the middle of a move. If the move is over, it is wrong.',
        line,
      );
    case 'moves-skipped':
      return t(
        'The board at line {0} may follow from boards that are not printed. If every move is printed, it is wrong.',
        line,
      );
    case 'no-board':
      return t(
        'The numbers from line {0} may not be a board. Put a word on each line that is not a row.',
        line,
      );
    case 'cut':
      return t('The rows from line {0} may belong to two states, since the text is cut before them.', line);
  }
}

function boardsOutcome({ printed, odd, turnedLine }: BoardsCheck): Outcome {
  const { states, labelLine } = printed;
  const notes = labelLine ? [t('Lines such as line {0} are taken for labels.', labelLine)] : [];
  if (!odd) {
    if (turnedLine) notes.push(t('Some are taken to be rotated or mirrored, first at line {0}.', turnedLine));
    return {
      tone: 'good',
      sentences: [t('Right moves can give each of these boards ({0} checked).', states.length), ...notes],
    };
  }
  const { state, doubt, nearest } = odd;
  return {
    tone: doubt ? 'unsure' : 'bad',
    sentences: [describeDoubt(doubt, state.line), ...(nearest ? describeNearest(nearest) : []), ...notes],
    line: state.line,
    sides: nearest && <Boards sides={compared(state.rows, nearest.board, t('Printed'))} />,
  };
}

/** A trace does not say which move each board was meant to come of. */
function searchOutcome({ board }: SolvedTiles, check: BoardsCheck): Outcome {
  const outcome = boardsOutcome(check);
  if (check.odd) return outcome;
  const unchanged = findUnchanged(board, check.printed.states);
  if (!unchanged) {
    const limit = t(
      'A trace does not show which move was meant, so one that goes another way, or does nothing, may pass.',
    );
    return { ...outcome, sentences: [...outcome.sentences, limit] };
  }
  const { line, idleMoves } = unchanged;
  const doubt =
    idleMoves.length === 0
      ? t(
          'The board at line {0} has not changed. If a move was made on it, that move is wrong: all four change it.',
          line,
        )
      : t(
          'The board at line {0} has not changed. If a move was made on it, that is right only for: {1}.',
          line,
          idleMoves.map(directionName).join(', '),
        );
  const rest = outcome.sentences.slice(idleMoves.length === 0 ? 1 : 0);
  return { tone: 'unsure', line, sentences: [doubt, ...rest] };
}

/** The input, or the answer on its side, breaks no rule and is still not the answer. */
function pushOutcome({ result }: SolvedPush, check: BoardsCheck): Outcome {
  const { odd, printed } = check;
  const outcome = boardsOutcome(check);
  if (odd && !odd.doubt) {
    const sentence = t(
      'The move “{0}” does not give the board at line {1}.',
      directionName(result.moves[0]),
      odd.state.line,
    );
    return { ...outcome, sentences: [sentence, ...outcome.sentences.slice(1)] };
  }
  const last = printed.states[printed.states.length - 1];
  if (odd || sameBoard(last.rows, result.board)) return outcome;
  return {
    tone: 'unsure',
    sentences: [
      t('The last board, at line {0}, is not the answer. If the move is over, it is wrong.', last.line),
      ...outcome.sentences.slice(1),
    ],
    line: last.line,
    sides: <Boards sides={compared(last.rows, result.board, t('Printed'))} />,
  };
}

function describeRightTrains(firstStep: number, states: readonly PrintedState[]): string {
  if (states.some(({ cuts }) => cuts !== states[0].cuts))
    return t('These are right states, before and after the cut ({0} checked).', states.length);
  return states.length === 1
    ? t('This is the right state at step {0}.', firstStep)
    : t('These are the right states at steps {0} to {1}.', firstStep, firstStep + states.length - 1);
}

function describeTrain({ line, step, expected, doubt }: WrongTrain, { spreads }: TrainResult): string[] {
  if (doubt === 'cut') return [describeDoubt(doubt, line)];
  const driver = expected && step > 0 ? describeDriver(spreads[step - 1]) : undefined;
  if (doubt) {
    return [
      t('The state at line {0} may be a repeat, or printed in the middle of a turn.', line),
      ...(driver ? [t('If turn {0} ({1}) is over, it is wrong.', step, driver)] : []),
    ];
  }
  if (driver) return [t('The state at line {0} is wrong for turn {1} ({2}).', line, step, driver)];
  return [
    expected
      ? t('The state at line {0} is not the input.', line)
      : t('The state at line {0} comes after the last turn.', line),
  ];
}

function trainsOutcome(result: TrainResult, states: readonly PrintedState[]): Outcome {
  const { firstStep, wrong } = checkTrains(result, states);
  if (!wrong) return { tone: 'good', sentences: [describeRightTrains(firstStep, states)] };
  const { printed, expected, doubt } = wrong;
  return {
    tone: doubt ? 'unsure' : 'bad',
    sentences: describeTrain(wrong, result),
    line: wrong.line,
    sides:
      expected && doubt !== 'cut' ? <Trains sides={compared(printed, expected, t('Printed'))} /> : undefined,
  };
}

/** A fault in the states that were read goes before one in the reading. */
function unlessUnread({ states, broken }: Printed, shape: string, check: () => Outcome): Outcome {
  const outcome = states.length > 0 ? check() : undefined;
  if (outcome && (outcome.tone !== 'good' || !broken)) return outcome;
  const fault = broken
    ? t('The state at line {0} breaks off after row {1}.', broken.line, broken.rows)
    : t('No state found.');
  return { tone: 'unsure', sentences: [fault, shape], line: broken?.line };
}

function outcomeOf(solved: Solved, text: string): Outcome {
  if (text.length > LIMITS.textBytes)
    return { tone: 'bad', sentences: [describeCause({ code: 'text-too-long' })] };
  if (hasSeveralCases(text, problemOf(solved).batch))
    return {
      tone: 'unsure',
      sentences: [t('This is the output of several cases. Keep only the part for this one.')],
    };
  if (solved.kind !== 'gears') {
    const check = checkBoardTrace(solved, text);
    const shape = t('A board here is {0} rows of {0} numbers.', solved.board.length);
    return unlessUnread(check.printed, shape, () =>
      solved.kind === 'push' ? pushOutcome(solved, check) : searchOutcome(solved, check),
    );
  }
  const printed = readPrintedTrains(text, solved.gears.length);
  const shape = t('A state here is {0} gears of 8 teeth.', solved.gears.length);
  return unlessUnread(printed, shape, () => trainsOutcome(solved.result, printed.states));
}

/** The field has no line numbers, and does not scroll to a selection by itself. */
function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + lines[line - 1].length);
  field.scrollTo(0, (field.scrollHeight * (line - 1.5)) / lines.length);
}

export function CheckTrace({
  solved,
  text,
  onText,
}: {
  solved: Solved;
  text: string;
  onText: (text: string) => void;
}): JSX.Element {
  const outcome = useMemo(() => (text.trim() === '' ? undefined : outcomeOf(solved, text)), [solved, text]);
  const field = useRef<HTMLTextAreaElement>(null);
  const line = outcome?.line;
  return (
    <div class="stack">
      <label class="stack">
        <span class="muted">
          {t('Paste what your program printed for this input: one state or many, as rows or arrays.')}
        </span>
        <textarea
          ref={field}
          rows={5}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      </label>
      <p role="status" class={outcome?.tone === 'unsure' ? undefined : outcome?.tone}>
        {outcome && [MARKS[outcome.tone], ...outcome.sentences].join(' ')}
      </p>
      {line !== undefined && (
        <p>
          <button class="link" onClick={() => field.current && selectLine(field.current, line)}>
            {t('Go to line {0}', line)}
          </button>
        </p>
      )}
      {outcome?.sides}
    </div>
  );
}

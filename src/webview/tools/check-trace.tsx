import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LIMITS } from '../../core/limits';
import type { Solved, SolvedGears, SolvedTiles } from '../../core/task';
import { type Reachable, firstWrongBoard } from '../../core/trace/check-boards';
import { checkTrains } from '../../core/trace/check-trains';
import { type PrintedState, readPrintedBoards, readPrintedTrains } from '../../core/trace/read-trace';
import { t } from '../../core/translate';
import { directionName } from '../../shared/wording/names';
import { describeCause } from '../../shared/wording/notices';
import { describeDriver } from '../../shared/wording/steps';
import { BoardsSideBySide, TrainsSideBySide } from '../side-by-side';

interface Outcome {
  readonly isRight: boolean;
  readonly message: string;
  readonly sides?: JSX.Element;
}

function describeNearest({ direction, fromLine }: Reachable): string {
  if (!direction) return t('The nearest right board is the input.');
  if (fromLine === undefined)
    return t('The nearest right board is the input after “{0}”.', directionName(direction));
  return t('The nearest right board is the one at line {1} after “{0}”.', directionName(direction), fromLine);
}

function boardsOutcome({ board }: SolvedTiles, states: readonly PrintedState[]): Outcome {
  const wrong = firstWrongBoard(board, states);
  if (!wrong)
    return { isRight: true, message: t('Every board follows the rules ({0} checked).', states.length) };
  const { printed, nearest } = wrong;
  return {
    isRight: false,
    message: `${t('No move gives the board at line {0}.', printed.line)} ${describeNearest(nearest)}`,
    sides: <BoardsSideBySide wrong={printed.rows} right={nearest.board} wrongLabel={t('Printed')} />,
  };
}

function trainsOutcome({ result }: SolvedGears, states: readonly PrintedState[]): Outcome {
  const { firstStep, wrong } = checkTrains(result, states);
  if (!wrong) {
    const lastStep = firstStep + states.length - 1;
    const message =
      states.length === 1
        ? t('This is the right state at step {0}.', firstStep)
        : t('These are the right states at steps {0} to {1}.', firstStep, lastStep);
    return { isRight: true, message };
  }
  const { line, step, printed, expected } = wrong;
  if (!expected)
    return { isRight: false, message: t('The state at line {0} comes after the last turn.', line) };
  return {
    isRight: false,
    message:
      step === 0
        ? t('The state at line {0} is not the input.', line)
        : t(
            'The state at line {0} is wrong for turn {1} ({2}).',
            line,
            step,
            describeDriver(result.spreads[step - 1]),
          ),
    sides: <TrainsSideBySide wrong={printed} right={expected} wrongLabel={t('Printed')} />,
  };
}

function outcomeOf(solved: Solved, text: string): Outcome {
  if (text.length > LIMITS.textBytes)
    return { isRight: false, message: describeCause({ code: 'text-too-long' }) };
  const isTiles = solved.kind === 'tiles';
  const rows = isTiles ? solved.board.length : solved.gears.length;
  const { states, broken } = isTiles ? readPrintedBoards(text, rows) : readPrintedTrains(text, rows);
  const shape = isTiles
    ? t('A board here is {0} rows of {0} numbers.', rows)
    : t('A state here is {0} gears of 8 teeth.', rows);
  const outcome =
    states.length === 0 ? undefined : isTiles ? boardsOutcome(solved, states) : trainsOutcome(solved, states);
  if (outcome && (!outcome.isRight || !broken)) return outcome;
  const fault = broken
    ? t('The state at line {0} breaks off after row {1}.', broken.line, broken.rows)
    : t('No state found.');
  return { isRight: false, message: `${fault} ${shape}` };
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
  return (
    <div class="stack">
      <label class="stack">
        <span class="muted">
          {t('Paste what your program printed for this input: one state or many, as rows or arrays.')}
        </span>
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      </label>
      <p role="status" class={outcome?.isRight ? 'good' : 'bad'}>
        {outcome && `${outcome.isRight ? '✓' : '✗'} ${outcome.message}`}
      </p>
      {outcome?.sides}
    </div>
  );
}

// One run of the program: its input, the right output and its own.

import type { JSX } from 'preact';
import type { ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { Board, Direction } from '../../core/tiles/board';
import { solvePush } from '../../core/tiles/push';
import { t } from '../../core/translate';
import { failedCaseOf } from '../../shared/card';
import type { Trial } from '../../shared/report';
import { describeDifference, describeShape } from '../../shared/wording/boards';
import { describeEnding } from '../../shared/wording/endings';
import { ARROWS, afterPushing } from '../../shared/wording/names';
import { BoardsSideBySide } from '../side-by-side';
import { Text } from './outputs';

/** A longer line of input gets a row of its own. */
const LONGEST_BESIDE = 20;

interface WrongBoard {
  readonly before: Board;
  readonly direction: Direction;
  readonly wrong: Board;
  readonly right: Board;
  readonly difference: string;
}

/** The board that was printed for the failed case, if it is not the right one. */
function wrongBoardOf(trial: Trial, problem: ProblemId): WrongBoard | undefined {
  const wrong = trial.ownBoard;
  const cases = wrong && problemById(problem).parse(trial.input);
  const puzzle = cases?.[failedCaseOf(trial, cases.length)];
  if (!wrong || puzzle?.kind !== 'push') return undefined;
  const right = solvePush(puzzle).board;
  const difference = describeDifference(wrong, right);
  return difference
    ? { before: puzzle.board, direction: puzzle.direction, wrong, right, difference }
    : undefined;
}

/** Only where the right output has several lines is there one to point at. */
function firstWrongLine({ verdict, expected, actual }: Trial): number | undefined {
  const [right, own] = [String(expected), actual].map((text) => text.trimEnd().split('\n'));
  if (verdict !== 'wrong-answer' || right.length < 2) return undefined;
  const line = right.findIndex((text, index) => text !== own.at(index)?.trimEnd());
  return line < 0 ? right.length : line;
}

interface TrialProps {
  readonly trial: Trial;
  readonly problem: ProblemId;
  readonly showsInput?: boolean;
}

function Texts({ trial, showsInput }: TrialProps): JSX.Element {
  const markedLine = firstWrongLine(trial);
  const isWide = trial.input.split('\n').some((line) => line.length > LONGEST_BESIDE);
  return (
    <div class="outputs">
      {showsInput && <Text label={t('Input')} text={trial.input} isWide={isWide} />}
      <div class="answers">
        <Text label={t('Right answer')} text={String(trial.expected)} markedLine={markedLine} />
        <Text label={t('Your output')} text={trial.actual} canCopy markedLine={markedLine} />
      </div>
      {trial.stderr && <Text label={t('Standard error')} text={trial.stderr} isWide hasFrames canCopy />}
    </div>
  );
}

export function TrialView(props: TrialProps): JSX.Element {
  const { trial, problem, showsInput } = props;
  const boards = wrongBoardOf(trial, problem);
  const isDrawn = boards && !describeShape(boards.wrong, boards.right);
  return (
    <>
      {isDrawn && (
        <BoardsSideBySide
          {...boards}
          before={showsInput ? boards.before : undefined}
          beforeLabel={`${t('Input')} ${ARROWS[boards.direction]}`}
          wrongLabel={t('Your output')}
          rightLabel={t('Right answer')}
        />
      )}
      {boards && (
        <p>
          {afterPushing(boards.direction)}: {boards.difference}
        </p>
      )}
      {/* The boards are of one case, and its fault may come from the case before. */}
      {isDrawn && !trial.stderr && trial.wrongCase === undefined ? (
        <details>
          <summary>{t('Show as text')}</summary>
          <Texts {...props} />
        </details>
      ) : (
        <Texts {...props} />
      )}
      {trial.ending && <p>{describeEnding(trial)}</p>}
    </>
  );
}

// The stage at which a one-move program goes wrong. What it prints is its own board only if it reads and
// prints rightly, so its move is blamed only once runs have cleared those two.

import { sameAnswer } from '../../../../core/answer';
import type { PushProblem } from '../../../../core/problems/one-move';
import type { PushPuzzle } from '../../../../core/puzzle';
import type { Board } from '../../../../core/tiles/board';
import type { Evidence } from '../../../../shared/where';
import { legalCases } from '../../../checking/cases';
import type { Inspection, StageFinding } from '../../../checking/inspection';
import { spectrumOf } from '../../../explaining/spectrum';
import { rightBoard } from '../lines';
import { PUSH_REDUCTIONS } from '../reductions';
import {
  type Answers,
  enriched,
  inEveryDirection,
  looseCase,
  printedBoard,
  questionAnswers,
} from './answers';
import { Holdings } from './holdings';

const TRACE_BYTES = 2 ** 21;
const MOST_SMALLER = 4;

interface Sighted {
  readonly puzzle: PushPuzzle;
  readonly isRight: boolean;
  readonly own?: Board;
  /** Missing if the program cannot be watched. */
  readonly holdings?: Holdings;
}

async function sight(inspection: Inspection<PushPuzzle>, puzzles: readonly PushPuzzle[]): Promise<Sighted[]> {
  const replies = await inspection.ask(puzzles);
  const size = Math.max(...puzzles.map(({ board }) => board.length));
  const runs = await inspection.watch(puzzles, size + 2, TRACE_BYTES);
  return puzzles.map((puzzle, index) => {
    const [{ trial }, run] = [replies[index], runs[index]];
    const holdings = run?.trace.isComplete ? new Holdings(run) : undefined;
    return { puzzle, isRight: trial.verdict === 'accepted', own: printedBoard(trial, puzzle), holdings };
  });
}

/** The board that it moves rightly, if that is not the input. */
function misreadBoard({ puzzle, own, holdings }: Sighted): Board | undefined {
  return own && holdings && !holdings.has(puzzle.board) ? holdings.sourceOf(own) : undefined;
}

/** It makes the right board, and prints one that it never made, or the input. */
function isMisprinted({ puzzle, own, holdings }: Sighted): boolean {
  if (!holdings?.has(rightBoard(puzzle))) return false;
  return !own || !holdings.has(own) || sameAnswer(own, puzzle.board);
}

function findOutsideMove(shown: Sighted, witness: Sighted, { echoes }: Answers): StageFinding | undefined {
  const { puzzle, holdings } = witness;
  const misread = echoes ? undefined : misreadBoard(witness);
  if (holdings && misread) {
    const own = misreadBoard(shown);
    return {
      stage: 'input',
      evidence: own && { kind: 'misread-board', own, right: shown.puzzle.board },
      region: [...holdings.linesBetween(undefined, misread)],
    };
  }
  // Where the move changes nothing, the right board is held as soon as the input is.
  const right = rightBoard(puzzle);
  if (holdings && isMisprinted(witness) && !sameAnswer(right, puzzle.board))
    return { stage: 'score', region: [...holdings.linesBetween(right)] };
  return undefined;
}

/** Whether what it printed is what it made of the input. */
function isOwnMove({ puzzle, own, holdings }: Sighted, answers: Answers): boolean {
  if (!own || !answers.echoes || answers.isOnlyTurned) return false;
  const hasRead = answers.readsBoard || (holdings?.has(puzzle.board) ?? false);
  const isRightHeld = holdings?.has(rightBoard(puzzle)) ?? false;
  const hasPrinted = answers.printsAnswer || (!isRightHeld && (holdings?.has(own) ?? false));
  return hasRead && hasPrinted;
}

function wrongMove(puzzle: PushPuzzle, own: Board): Evidence {
  return {
    kind: 'wrong-move',
    before: puzzle.board,
    own,
    right: rightBoard(puzzle),
    direction: puzzle.direction,
    isDirectionSure: true,
    isTurned: false,
    hasHoles: false,
    path: [],
  };
}

/** A run makes one move, so the runs are the steps. The smaller cases differ least from the counterexample. */
function spectrumAround(all: readonly Sighted[]): Pick<StageFinding, 'region' | 'suspects'> {
  const linesOf = (isRight: boolean): Set<number>[] =>
    all.flatMap((each) => (each.holdings && each.isRight === isRight ? [each.holdings.linesBetween()] : []));
  return spectrumOf(linesOf(false), linesOf(true));
}

export async function findPushStage(
  problem: PushProblem,
  inspection: Inspection<PushPuzzle>,
): Promise<StageFinding> {
  const { puzzle } = inspection;
  const answers = await questionAnswers(problem, inspection);
  const [shown, ...richer] = await sight(inspection, [puzzle, looseCase(puzzle), enriched(puzzle)]);
  if (shown.own && sameAnswer(shown.own, rightBoard(puzzle))) return {};
  const witness = richer.find(({ isRight }) => !isRight) ?? shown;
  const outside = findOutsideMove(shown, witness, answers);
  if (outside) return outside;
  // A program that prints its input may never have moved, or may print the wrong variable.
  const [loose] = richer;
  if (!loose.isRight && loose.own && sameAnswer(loose.own, loose.puzzle.board)) return {};
  if (!shown.own || !isOwnMove(shown, answers)) return {};

  const smaller = PUSH_REDUCTIONS.flatMap((reduction) => reduction.candidates(puzzle)).filter(
    ({ board }) => board.length === puzzle.board.length && !sameAnswer(board, puzzle.board),
  );
  const around = [
    ...inEveryDirection(puzzle.board).filter(({ direction }) => direction !== puzzle.direction),
    ...legalCases(problem, smaller).slice(0, MOST_SMALLER),
  ];
  return {
    // A move that is another direction's, or none, may come of misreading the direction.
    stage: answers.readsDirection ? 'rules' : undefined,
    evidence: wrongMove(puzzle, shown.own),
    ...spectrumAround([shown, ...richer, ...(await sight(inspection, around))]),
  };
}

// The checks and the faults of a one-move program. What it prints is its own board only if it reads and
// prints rightly, so a move is blamed only once runs have cleared those two, or shown how to allow for them.

import { sameAnswer } from '../../../../core/answer';
import { replaced } from '../../../../core/arrays';
import type { PushProblem } from '../../../../core/problems/one-move';
import type { PushPuzzle } from '../../../../core/puzzle';
import { type Board, DIRECTIONS, type Direction } from '../../../../core/tiles/board';
import { symmetries } from '../../../../core/tiles/generate';
import { CHECK_IDS, type Check, type CheckId } from '../../../../shared/where';
import type { EditedRun, FoundFault, Inspection, StageFinding } from '../../../checking/inspection';
import { placed } from '../../../explaining/blocks';
import type { Source } from '../../../source/source';
import { rightBoard } from '../lines';
import {
  type Answers,
  enriched,
  inEveryDirection,
  looseCase,
  printedBoard,
  questionAnswers,
} from './answers';
import { type Sighted, sight } from './holdings';
import {
  type MoveCheck,
  type Play,
  checkMove,
  evidenceOf,
  isRight,
  shortProbes,
  smallestMove,
  turnedTo,
} from './moves';
import { placeOfMove, placeOfPrinting, placeOfReading } from './places';

const CHECK_OF: Readonly<Record<Direction, CheckId>> = { U: 'up', D: 'down', L: 'left', R: 'right' };
/** Many times what a move takes on the largest board. An edit may loop for ever. */
const EDITED_STEPS = 200_000;
/** Each is watched in every direction. */
const MOST_NEIGHBOURS = 3;

/** Undoes what the reading or the printing does to a board, so that the moves can be seen through it. */
type Lens = (play: Play) => Play;

const PLAIN: Lens = (play) => play;

function lensesFor(part: FoundFault['part']): Lens[] {
  return [...symmetries([[0]]).keys()].map((way): Lens => {
    const turned = (board: Board): Board => symmetries(board)[way];
    return part === 'input'
      ? (play) => (puzzles) => play(puzzles.map((puzzle) => ({ ...puzzle, board: turned(puzzle.board) })))
      : (play) => async (puzzles) => (await play(puzzles)).map((own) => own && turned(own));
  });
}

/** The board that it moves rightly, if that is not the input. */
function misreadBoard({ puzzle, own, holdings }: Sighted): Board | undefined {
  return own && holdings && !holdings.has(puzzle.board) ? holdings.sourceOf(own) : undefined;
}

/** It makes the right board, and prints one that it never made, or the input. */
function isMisprinted({ puzzle, own, holdings }: Sighted): boolean {
  const right = rightBoard(puzzle);
  // Where the move changes nothing, the right board is held as soon as the input is.
  if (!holdings?.has(right) || sameAnswer(right, puzzle.board)) return false;
  return !own || !holdings.has(own) || sameAnswer(own, puzzle.board);
}

/** Whether what it printed is what it made of the input. */
function isOwnMove({ puzzle, own, holdings }: Sighted, answers: Answers): boolean {
  if (!own || answers.isOnlyTurned) return false;
  const holdsInput = holdings?.has(puzzle.board) ?? false;
  const holdsOwn = !!holdings?.has(own) && !holdings.has(rightBoard(puzzle));
  if (!answers.echoes) return holdsInput && holdsOwn;
  return (answers.readsBoard || holdsInput) && (answers.printsAnswer || holdsOwn);
}

class Inquiry {
  private readonly play: Play = async (puzzles) =>
    (await this.inspection.ask(puzzles)).map(({ trial }, at) => printedBoard(trial, puzzles[at]));

  constructor(
    private readonly problem: PushProblem,
    private readonly inspection: Inspection<PushPuzzle>,
    private readonly source?: Source,
  ) {}

  async finding(): Promise<StageFinding> {
    const { problem, inspection } = this;
    const { puzzle } = inspection;
    const answers = await questionAnswers(problem, inspection);
    const [shown, ...richer] = await sight(inspection, [puzzle, looseCase(puzzle), enriched(puzzle)]);
    if (isRight(puzzle, shown.own)) return {};
    const witness = richer.find((each) => !each.isRight) ?? shown;
    const outside = this.faultOutsideMove(shown, witness, answers);
    if (outside) return this.beside(outside);

    const moves = await this.checkMoves(this.play, (direction) => this.probesIn(direction));
    const loose = inEveryDirection(richer[0].puzzle.board);
    const made = await this.play(loose);
    // A program that does one thing for every direction may not have read it, or may print the wrong variable.
    if (made.every((own) => String(own) === String(made[0]))) return {};
    if (
      !moves.some(({ state }) => state === 'right') &&
      !isOwnMove(witness, answers) &&
      !isOwnMove(shown, answers)
    )
      return {};
    // So may a move that is another direction's, or none.
    const isMixedUp = made.some(
      (own, at) =>
        !isRight(loose[at], own) &&
        (String(own) === String(loose[at].board) || loose.some((other) => isRight(other, own))),
    );
    return {
      checks: checksOf(moves, { input: isMixedUp ? 'unsettled' : 'right', score: 'right' }),
      faults: await this.faultsOf(moves, PLAIN),
    };
  }

  private probesIn(direction: Direction): PushPuzzle[] {
    return [turnedTo(direction, this.inspection.puzzle), ...shortProbes(this.problem, direction)];
  }

  /** That of the counterexample's direction comes first. */
  private async checkMoves(
    play: Play,
    probesIn: (direction: Direction) => PushPuzzle[],
  ): Promise<MoveCheck[]> {
    const checks: MoveCheck[] = [];
    for (const direction of new Set([this.inspection.puzzle.direction, ...DIRECTIONS]))
      checks.push(await checkMove(play, probesIn(direction)));
    return checks;
  }

  private faultOutsideMove(shown: Sighted, witness: Sighted, { echoes }: Answers): FoundFault | undefined {
    const { source } = this;
    const mending =
      (id: CheckId): FoundFault['mendedBy'] =>
      async (run) => {
        for (const puzzle of [witness.puzzle, ...DIRECTIONS.flatMap((direction) => this.probesIn(direction))])
          if (!isRight(puzzle, (await this.edited(run)([puzzle]))[0])) return [];
        return [id];
      };
    const misread = echoes ? undefined : misreadBoard(witness);
    if (misread) {
      const [own, { puzzle }] = misreadBoard(shown) ? [misreadBoard(shown), shown] : [misread, witness];
      return {
        part: 'input',
        checks: ['input'],
        example: own && { kind: 'misread-board', own, right: puzzle.board },
        input: this.inputOf(puzzle),
        ...placed('reads', source && placeOfReading(source, witness, misread)),
        mendedBy: mending('input'),
      };
    }
    if (!isMisprinted(witness)) return undefined;
    const located = source && placeOfPrinting(source, witness, rightBoard(witness.puzzle));
    return { part: 'score', checks: ['score'], ...placed('prints', located), mendedBy: mending('score') };
  }

  /** The moves of a program that misreads or misprints. They are wrong only through a lens that mends the others. */
  private async beside(outside: FoundFault): Promise<StageFinding> {
    const loose = inEveryDirection(looseCase(this.inspection.puzzle).board);
    const passes = async (lens: Lens): Promise<number> =>
      (await lens(this.play)(loose)).filter((own, at) => isRight(loose[at], own)).length;
    let lens: Lens | undefined;
    for (const each of lensesFor(outside.part))
      if (!lens && (await passes(each)) > loose.length / 2) lens = each;
    const moves = lens
      ? await this.checkMoves(lens(this.play), (direction) => shortProbes(this.problem, direction))
      : [];
    const isThrough = moves.some(({ state }) => state === 'right');
    const other = isThrough || outside.part === 'score' ? 'right' : 'unsettled';
    const settled = isThrough ? moves : [];
    return {
      checks: checksOf(settled, { input: other, score: other, [outside.checks[0]]: 'wrong' }),
      faults: [outside, ...(await this.faultsOf(settled, lens ?? PLAIN))],
    };
  }

  /** Directions that go wrong on the same lines of tiles have one fault. */
  private async faultsOf(moves: readonly MoveCheck[], lens: Lens): Promise<FoundFault[]> {
    const { inspection, source, problem } = this;
    const groups = new Map<string, MoveCheck[]>();
    for (const check of moves.filter(({ state }) => state === 'wrong')) {
      const symptom =
        problem.write(check.wrong.slice(-1).map(({ puzzle }) => turnedTo('L', puzzle))) + check.wrong.length;
      groups.set(symptom, [...(groups.get(symptom) ?? []), check]);
    }
    const rightWays = moves.flatMap(({ state, direction }) => (state === 'right' ? direction : []));
    const faults: FoundFault[] = [];
    for (const group of groups.values()) {
      const smallest = await smallestMove(lens(this.play), group[0].wrong);
      const near = [smallest.puzzle, ...withOneTileLess(smallest.puzzle)];
      const runs = await sight(inspection, [
        ...DIRECTIONS.flatMap((direction) => near.map((puzzle) => turnedTo(direction, puzzle))),
        ...inEveryDirection(looseCase(smallest.puzzle).board),
      ]);
      const input = this.inputOf(smallest.puzzle);
      faults.push({
        part: 'rules',
        checks: group.map(({ direction }) => CHECK_OF[direction]),
        example: evidenceOf(smallest, input === undefined),
        input,
        ...placed(
          'moves',
          ...group.map(({ direction }) => source && placeOfMove(source, runs, direction, rightWays)),
        ),
        mendedBy: (run) => this.mended(lens(this.edited(run)), group),
      });
    }
    return faults;
  }

  private async mended(play: Play, checks: readonly MoveCheck[]): Promise<CheckId[]> {
    const passed: CheckId[] = [];
    for (const { direction, wrong } of checks) {
      let isPassed = true;
      for (const puzzle of [wrong[0].puzzle, ...this.probesIn(direction)])
        isPassed &&= isRight(puzzle, (await play([puzzle]))[0]);
      if (isPassed) passed.push(CHECK_OF[direction]);
    }
    return passed;
  }

  private edited(run: EditedRun): Play {
    return async (puzzles) => {
      const boards: (Board | undefined)[] = [];
      for (const puzzle of puzzles) {
        const { stdout, ending } = await run(this.problem.write([puzzle]), { steps: EDITED_STEPS });
        const rows = this.inspection.answerIn(stdout, puzzle).split('\n');
        const board = rows.map((row) => row.split(' ').map(Number));
        const isSquare = [board, ...board].every(({ length }) => length === puzzle.board.length);
        boards.push(ending === undefined && isSquare ? board : undefined);
      }
      return boards;
    };
  }

  /** Nothing for the counterexample. */
  private inputOf(puzzle: PushPuzzle): string | undefined {
    const input = this.problem.write([puzzle]);
    return input === this.problem.write([this.inspection.puzzle]) ? undefined : input;
  }
}

/** The nearest cases that may be right. A few are enough to tell which lines the fault needs. */
function withOneTileLess(puzzle: PushPuzzle): PushPuzzle[] {
  const cells = puzzle.board.flatMap((row, r) => row.flatMap((tile, c) => (tile ? { r, c } : [])));
  return cells.slice(0, MOST_NEIGHBOURS).map(({ r, c }) => ({
    ...puzzle,
    board: replaced(puzzle.board, r, replaced(puzzle.board[r], c, 0)),
  }));
}

function checksOf(moves: readonly MoveCheck[], others: Partial<Record<CheckId, Check['state']>>): Check[] {
  return CHECK_IDS.push.map((id) => ({
    id,
    state: others[id] ?? moves.find(({ direction }) => CHECK_OF[direction] === id)?.state ?? 'unsettled',
  }));
}

export async function findPushStage(
  problem: PushProblem,
  inspection: Inspection<PushPuzzle>,
): Promise<StageFinding> {
  const finding = await new Inquiry(problem, inspection, (await inspection.recorder())?.source).finding();
  return { checks: checksOf([], {}), faults: [], ...finding };
}

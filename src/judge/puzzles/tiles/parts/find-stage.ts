// Which parts of a 2048 program are right, and where the others go wrong. Each part is tested so that
// a fault in another does not hide it.

import { replaced, times } from '../../../../core/arrays';
import type { TilesProblem } from '../../../../core/problems/best-tile';
import type { TilesPuzzle } from '../../../../core/puzzle';
import { type Board, DIRECTIONS, boardOf, largestTile } from '../../../../core/tiles/board';
import { symmetries } from '../../../../core/tiles/generate';
import { searchTiles } from '../../../../core/tiles/search';
import type { MistakeId } from '../../../../shared/diagnosis';
import type { Check, CheckId, Evidence, Part } from '../../../../shared/where';
import type { FoundFault, Inspection, StageFinding } from '../../../checking/inspection';
import type { Source } from '../../../source/source';
import { MoveRecorder, type Run, SURVEY_BOARD } from './move-recorder';
import { isAlike } from './boards';
import { type Lines, listed } from './code';
import { CHECK_OF, Rules, isSurelyWrong } from './rules';
import { Search } from './search';
import { SearchPlaces } from './search-places';
import { Tree } from './tree';

const CHECKS: readonly CheckId[] = ['input', 'up', 'down', 'left', 'right', 'search', 'score'];
/** Enough to see every direction from the first few boards of a search. */
const MOVES_OF_A_GLANCE = 120;

/** Nothing moves on these, so they ask only whether the largest tile is found wherever it is. */
const STILL_BOARDS: readonly Board[] = [
  [[16]],
  ...times(4, (cell) => boardOf(2, replaced([2, 8, 4, 2], cell, 16))),
];

/** Its best tile takes five moves, and few lines make it. */
const DEEP_BOARD: Board = [
  [2, 0, 16],
  [4, 32, 2],
  [0, 8, 0],
];

const PART_OF_MISTAKE: Partial<Record<MistakeId, Part>> = {
  'board-not-restored': 'search',
  'one-move-too-many': 'search',
  'one-move-too-few': 'search',
  'never-repeats-direction': 'search',
  'axes-must-alternate': 'search',
  'cut-when-no-growth': 'search',
  'per-depth-record': 'search',
  greedy: 'search',
  'scored-only-at-full-depth': 'score',
  'starting-tiles-ignored': 'score',
};

const puzzleOf = (board: Board): TilesPuzzle => ({ kind: 'tiles', board });

class Examination {
  private readonly faults: FoundFault[] = [];
  private readonly ticks = new Set<CheckId>();
  private readonly places: SearchPlaces;
  private readonly search: Search;
  private readonly limit: number;

  constructor(
    private readonly inspection: Inspection<TilesPuzzle>,
    private readonly source: Source,
    private readonly moveRecorder: MoveRecorder,
    private readonly rules: Rules,
  ) {
    this.places = new SearchPlaces(source, moveRecorder.anatomy);
    this.search = new Search(moveRecorder, rules, this.places);
    this.limit = moveRecorder.problem.moves;
  }

  async finding(): Promise<StageFinding> {
    const { inspection, moveRecorder, rules, search } = this;
    const { board } = inspection.puzzle;
    // With a fault in hand, the start of the counterexample's run is enough to show it there.
    const isExplained = rules.isWrong || search.shapeFaults(false).length > 0;
    const run = await moveRecorder.play(board, isExplained ? MOVES_OF_A_GLANCE : undefined);
    const [{ trial, answer: printed }] = await inspection.ask([inspection.puzzle]);
    if (run.hasEnded && !run.stdout.includes(printed.trim().split(/\s/)[0])) return {};
    const hasAnswered = trial.verdict === 'wrong-answer';
    const tree = new Tree(run, rules.compass);

    const isRead = this.checkInput(run);
    this.checkMoves(run, isExplained);
    if (isRead) {
      this.checkShape(tree, Number(printed) > searchTiles(board, this.limit).answer);
      const scansRightly = await this.checkStillBoards();
      if (this.faults.length === 0 && hasAnswered) this.explainAnswer(tree, printed);
      this.checkCuts(tree);
      if (this.faults.length === 0) this.takeMistake(tree);
      await this.checkDeepBoard(scansRightly, tree, printed);
    }
    // A crash, or a fault that was not found, may be in the moves that were not seen.
    if (trial.verdict === 'runtime-error' || (this.faults.length === 0 && !run.isWhole))
      for (const id of CHECKS.slice(1)) this.ticks.delete(id);
    const stateOf = (id: CheckId): Check['state'] =>
      this.isCrossed(id) ? 'wrong' : this.ticks.has(id) ? 'right' : 'unsettled';
    return { checks: CHECKS.map((id) => ({ id, state: stateOf(id) })), faults: this.faults };
  }

  private isCrossed(id: CheckId): boolean {
    return this.faults.some(({ checks }) => checks.includes(id));
  }

  private inputOf(board: Board): string | undefined {
    return String(board) === String(this.inspection.puzzle.board)
      ? undefined
      : this.moveRecorder.problem.write([puzzleOf(board)]);
  }

  /** Its first move must start from the input. */
  private checkInput(run: Run): boolean {
    const { survey, anatomy } = this.moveRecorder;
    const misread = [run, survey].find(
      ({ moves, board }) => moves.length > 0 && !isAlike(moves[0].before, board),
    );
    if (!misread) return !!this.ticks.add('input');
    const isHeld = anatomy.births.some(
      ({ board, holder }) => holder.shape !== 'flat' && isAlike(board, SURVEY_BOARD),
    );
    if (anatomy.hasStrayWork || (isHeld && misread === survey)) return false;
    const lines = this.places.reading(survey.moves[0]);
    const example = { kind: 'misread-board', own: misread.moves[0].before, right: misread.board } as const;
    if (!isHeld || isAlike(survey.moves[0].before, SURVEY_BOARD))
      this.faults.push({
        ...this.faultOf('input', example, 'reads', lines),
        input: this.inputOf(misread.board),
      });
    return false;
  }

  private checkMoves(run: Run, isExplained: boolean): void {
    const { rules, search } = this;
    const wasWrong = rules.isWrong;
    if (isExplained || run.moves.some(isSurelyWrong)) rules.take(run);
    this.faults.push(...rules.faults(this.source, this.inspection.puzzle.board, search.rotates));
    // The drills missed this fault, so they may have missed it in the other directions too.
    if (rules.isWrong && !wasWrong) return;
    const right = rules.rightDirections;
    const isEvery = search.rotates && right.length === rules.directions.length;
    for (const direction of isEvery ? DIRECTIONS : right) this.ticks.add(CHECK_OF[direction]);
  }

  private checkShape(tree: Tree, isTooLarge: boolean): void {
    const { search, rules } = this;
    const damage = tree.run.isEvery && tree.isRecursive ? search.damageIn(tree) : undefined;
    for (const fault of search.shapeFaults(isTooLarge && !rules.isWrong))
      this.faults.push(
        damage && fault.example?.kind === damage.kind
          ? { ...fault, example: damage, input: undefined }
          : fault,
      );
  }

  /** Whether it answers all of them rightly. A wrong answer is the score's fault if its moves left the board alone. */
  private async checkStillBoards(): Promise<boolean> {
    const { moveRecorder, inspection, search } = this;
    // With no cut, a search that is too deep takes too long even on these.
    if ((search.survey.depth ?? 0) > this.limit + 1) return false;
    const replies = await inspection.ask(STILL_BOARDS.map(puzzleOf));
    const failed = replies.findIndex(({ trial }) => trial.verdict === 'wrong-answer');
    if (failed < 0) return replies.every(({ trial }) => trial.verdict === 'accepted');
    const run = await moveRecorder.play(STILL_BOARDS[failed], MOVES_OF_A_GLANCE);
    const passesSome = replies.some(({ trial }) => trial.verdict === 'accepted');
    if (run.moves.every(({ before, after }) => isAlike(before, run.board) && isAlike(after, run.board)))
      this.faults.push(this.scoreFault(run, run.board, replies[failed].answer, passesSome));
    return false;
  }

  /** For a run whose moves are right and whose answer is not. */
  private explainAnswer(tree: Tree, printed: string): void {
    const { search, limit } = this;
    const { run, root, positions } = tree;
    const { answer } = searchTiles(run.board, limit);
    if (Number(printed) === answer || !run.isEvery || (tree.isRecursive && tree.damaged)) return;
    const winners = [root, ...positions].filter(
      ({ board, depth }) => depth <= limit && largestTile(board) === answer,
    );
    let fault = search.tooDeep(tree, answer, Number(printed));
    if (!fault && run.isWhole)
      fault = winners.length === 0 ? search.lostLine(tree, answer) : search.unscored(tree, winners, answer);
    const isOfTheSearch = this.inspection.mistake && PART_OF_MISTAKE[this.inspection.mistake] === 'search';
    if (!fault && run.isWhole && !isOfTheSearch)
      fault = this.scoreFault(run, winners[0].board, printed, false);
    if (fault) this.faults.push({ ...fault, input: this.inputOf(run.board) });
  }

  /** A cut that loses a better tile on any board is a fault. It is also the example that a cut may still lack. */
  private checkCuts(failing: Tree): void {
    const { search, faults } = this;
    const known = faults.findIndex(({ part }) => part === 'search');
    if (this.rules.isWrong || faults[known]?.example) return;
    for (const tree of [failing, search.survey]) {
      const cut = search.eagerCut(tree);
      if (!cut) continue;
      faults[known < 0 ? faults.length : known] = { ...cut, input: this.inputOf(tree.run.board) };
      return;
    }
  }

  /** The run was too long to show the fault, and the answers fit a mistake that has a name. */
  private takeMistake(tree: Tree): void {
    const { mistake } = this.inspection;
    const { places, search } = this;
    const part = mistake && PART_OF_MISTAKE[mistake];
    if (part === 'score')
      this.faults.push(this.faultOf('score', undefined, 'scores', places.scoring(tree.run, false)));
    if (part !== 'search') return;
    const cut = tree.cutsWithin(this.limit).at(0);
    if (mistake === 'board-not-restored')
      this.faults.push(search.faultOf(undefined, 'keeps-board', places.keeping(search.survey)));
    else if (cut) this.faults.push(search.faultOf(undefined, 'cuts', places.stoppingAt(tree, cut)));
    else if (mistake?.startsWith('one-move'))
      this.faults.push(search.faultOf(undefined, 'ends-search', places.ending(search.survey)));
    else this.faults.push(search.faultOf(undefined, 'tries-moves', places.trying(search.survey.run)));
  }

  /** A whole run shows whether it tries everything, and prints the best of its own boards. */
  private async checkDeepBoard(scansRightly: boolean, failing: Tree, failingAnswer: string): Promise<void> {
    const { moveRecorder, rules, search, limit } = this;
    const printsItsBest = ({ root, positions }: Tree, printed: string): boolean =>
      Number(printed) ===
      [root, ...positions].reduce((most, { board }) => Math.max(most, largestTile(board)), 0);
    if (
      this.faults.length === 0 ||
      (this.isCrossed('search') && !scansRightly) ||
      (search.survey.depth ?? 0) > limit + 1
    )
      return;
    const tree = new Tree(await moveRecorder.play(DEEP_BOARD), rules.compass);
    if (!tree.run.isWhole) return;
    const [{ answer }] = await this.inspection.ask([puzzleOf(DEEP_BOARD)]);
    const isScored =
      printsItsBest(tree, answer) && (!failing.run.isWhole || printsItsBest(failing, failingAnswer));
    if (scansRightly && isScored) this.ticks.add('score');
    const isSound =
      !tree.damaged &&
      (search.survey.depth ?? limit) === limit &&
      tree.positions.every(({ depth }) => depth <= limit);
    if (isSound && tree.isComplete(limit) && (isScored || this.isCrossed('score'))) this.ticks.add('search');
    const { answer: best } = searchTiles(DEEP_BOARD, limit);
    const isLost =
      !rules.isWrong &&
      !this.isCrossed('search') &&
      isSound &&
      tree.positions.every(({ board }) => largestTile(board) < best);
    if (isLost) this.faults.push({ ...search.lostLine(tree, best), input: this.inputOf(DEEP_BOARD) });
  }

  private scoreFault(run: Run, own: Board, printed: string, inHelper: boolean): FoundFault {
    const example = { kind: 'misscored-board', own, reached: largestTile(own), printed } as const;
    const isNumber = /^\s*-?\d+\s*$/.test(printed);
    const lines = isNumber ? this.places.scoring(run, inHelper) : this.places.print();
    return {
      ...this.faultOf('score', example, isNumber ? 'scores' : 'prints', lines),
      input: this.inputOf(run.board),
    };
  }

  private faultOf(
    part: 'input' | 'score',
    example: Evidence | undefined,
    role: 'reads' | 'scores' | 'prints',
    lines?: Lines,
  ): FoundFault {
    const scorers = part === 'score' ? this.places.scorers().map(({ line }) => line) : [];
    return {
      part,
      checks: [part],
      example,
      place: lines && { ...lines, role, siblings: [] },
      region: [...new Set([...(lines ? listed(lines) : []), ...scorers, ...this.places.region])],
    };
  }
}

async function findByWatching(
  inspection: Inspection<TilesPuzzle>,
  problem: TilesProblem,
): Promise<StageFinding> {
  const recorder = await inspection.recorder();
  if (!recorder) return {};
  const moveRecorder = await MoveRecorder.open(problem, (input, order) => recorder.run(input, order));
  if (moveRecorder.survey.moves.length === 0) return {};
  const rules = await Rules.drilled(moveRecorder);
  // A right move goes wrong on tiles that were left as text, so the fault may be either part's.
  const holdsText = moveRecorder.anatomy.starts.some(({ sample }) => JSON.stringify(sample).includes('"'));
  return rules.isWrong && holdsText
    ? {}
    : new Examination(inspection, recorder.source, moveRecorder, rules).finding();
}

/** What the answers alone show: a fault in one direction passes when the board is turned. */
async function findByAsking(inspection: Inspection<TilesPuzzle>): Promise<FoundFault[]> {
  const boards = symmetries(inspection.puzzle.board);
  const runs = await inspection.ask(boards.map(puzzleOf));
  const passing = boards.find((_, index) => runs[index].trial.verdict === 'accepted');
  return passing ? [{ checks: [], example: { kind: 'one-sided', passing }, region: [] }] : [];
}

export async function findTilesStage(
  inspection: Inspection<TilesPuzzle>,
  problem: TilesProblem,
): Promise<StageFinding> {
  const { checks = CHECKS.map((id): Check => ({ id, state: 'unsettled' })), faults = [] } =
    await findByWatching(inspection, problem);
  return { checks, faults: faults.length > 0 ? faults : await findByAsking(inspection) };
}

// The faults of a search: those that its shape shows on any board, and those that lose one answer.

import { largestTile } from '../../../../core/tiles/board';
import { playMoves } from '../../../../core/tiles/move';
import { searchTiles } from '../../../../core/tiles/search';
import type { Evidence, Place } from '../../../../shared/where';
import type { FoundFault } from '../../../checking/inspection';
import { is } from '../../../source/node';
import { type MoveRecorder, SURVEY_BOARD } from './move-recorder';
import { bestOf, groupedBy, isAlike, keyOf } from './boards';
import { type Lines, listed } from './code';
import type { Rules } from './rules';
import type { SearchPlaces } from './search-places';
import { type Position, Tree } from './tree';

/** A search that has not come back to the input after this many times its depth never does. */
const PATIENCE = 3;

/** Each cut that is looked into costs a search of our own. */
const MOST_CUTS = 200;

/** The deepest board from which `answer` could still be made. */
export function lastHopeful(tree: Tree, limit: number, answer: number): Position {
  const known = new Map<string, boolean>();
  const canWin = ({ board, depth }: Position): boolean => {
    const key = `${depth} ${keyOf(board)}`;
    if (!known.has(key)) known.set(key, depth < limit && searchTiles(board, limit - depth).answer >= answer);
    return known.get(key) ?? false;
  };
  const hopeful = [tree.root];
  for (const { children } of hopeful) hopeful.push(...children.filter(canWin));
  return bestOf(hopeful, ({ depth }) => depth) ?? tree.root;
}

export class Search {
  readonly survey: Tree;
  private readonly limit: number;

  constructor(
    private readonly moveRecorder: MoveRecorder,
    private readonly rules: Rules,
    private readonly places: SearchPlaces,
  ) {
    this.survey = new Tree(moveRecorder.survey, rules.compass);
    this.limit = moveRecorder.problem.moves;
  }

  /** Whether it pushes fewer than four ways, and turns the board for the others. */
  get rotates(): boolean {
    return this.rules.directions.length < 4 && this.survey.untried.length === 0;
  }

  /** `overshoots` says that its answer was seen to be too large. A last move that is never scored is no fault. */
  shapeFaults(overshoots: boolean): FoundFault[] {
    const { survey, places, limit, rules, moveRecorder } = this;
    if (!survey.run.isEvery || moveRecorder.anatomy.hasStrayWork) return [];
    const faults: FoundFault[] = [];
    const input = moveRecorder.problem.write([{ kind: 'tiles', board: SURVEY_BOARD }]);
    const damage = this.damageIn(survey);
    if (damage) faults.push({ ...this.faultOf(damage, 'keeps-board', places.keeping(survey)), input });
    const { depth = limit, untried } = survey;
    const ending = depth < limit || depth > limit + Number(!overshoots) ? places.ending(survey) : undefined;
    // A bound that is too tight by one move stops every line one move short.
    const isCut = depth < limit && ending && places.isBound(ending);
    if (isCut) faults.push(this.faultOf(undefined, 'cuts', ending));
    else if (depth < limit || depth > limit + Number(!overshoots))
      faults.push(this.faultOf({ kind: 'wrong-depth', own: depth, right: limit }, 'ends-search', ending));
    if (
      !damage &&
      !rules.isWrong &&
      rules.directions.length < 4 &&
      untried.length > 0 &&
      survey.positions.length > PATIENCE * limit
    )
      faults.push(
        this.faultOf(
          { kind: 'untried-directions', directions: untried },
          'tries-moves',
          (rules.directions.length === 1 ? places.rotating(survey.run) : undefined) ??
            places.trying(survey.run),
        ),
      );
    return faults.map((fault) => ({
      ...fault,
      mendedBy: async (run) => ((await this.isSoundOn(moveRecorder.with(run))) ? ['search'] : []),
    }));
  }

  /** The same damage on a smaller board, if this run shows it. */
  damageIn(tree: Tree): Evidence | undefined {
    const { moves, board } = tree.run;
    const isNeverBack = !tree.isRecursive && moves.length > PATIENCE * this.limit && tree.plans?.length === 1;
    const damaged = tree.isRecursive ? tree.damaged : undefined;
    const [move, right] = damaged
      ? [damaged.move, damaged.parent?.board]
      : [isNeverBack ? moves[this.limit] : undefined, board];
    return move && right && { kind: 'damaged-start', right, own: move.before, after: move.after };
  }

  /**
   * For a run of right moves: a board that it gives up, though that could beat all that it has seen,
   * and though it does not search the same board elsewhere with as many moves left.
   */
  eagerCut(tree: Tree): FoundFault | undefined {
    const cuts = new Set(tree.run.isEvery && !tree.damaged ? tree.cutsWithin(this.limit) : []);
    const searched = groupedBy(
      [tree.root, ...tree.positions].filter(({ children }) => children.length > 0),
      ({ board }) => keyOf(board),
    );
    let [best, looks] = [largestTile(tree.root.board), 0];
    for (const position of tree.positions) {
      const { board, depth } = position;
      best = Math.max(best, largestTile(board));
      if (!cuts.has(position) || largestTile(board) * 2 ** (this.limit - depth) <= best) continue;
      if (searched.get(keyOf(board))?.some((other) => other.depth <= depth) || looks++ > MOST_CUTS) continue;
      const { answer } = searchTiles(board, this.limit - depth);
      if (answer > best) return this.cutAt(tree, position, answer);
    }
    return undefined;
  }

  /** A board beyond the limit, whose tile is what was printed. */
  tooDeep(tree: Tree, answer: number, printed: number): FoundFault | undefined {
    const beyond = tree.positions.find(({ board }) => printed > answer && largestTile(board) === printed);
    return (
      beyond && this.faultOf({ kind: 'too-deep', own: beyond.board }, 'ends-search', this.places.ending(tree))
    );
  }

  /** For a whole run of right moves that never makes `answer`: the last board from which it still could have. */
  lostLine(tree: Tree, answer: number): FoundFault {
    const { limit, places } = this;
    const last = lastHopeful(tree, limit, answer);
    const deepest = bestOf(tree.positions, ({ depth }) => depth)?.depth ?? 0;
    if (!tree.isRecursive && last.depth === deepest && !tree.plans && tree.isComplete(deepest))
      return this.faultOf(
        { kind: 'wrong-depth', own: deepest, right: limit },
        'ends-search',
        places.ending(tree),
      );
    if (!tree.isRecursive && this.survey.plans?.some((length) => length > 1))
      return this.faultOf(this.firstLost(tree), 'tries-moves', places.planning(tree.run));
    if (last.children.length === 0) return this.cutAt(tree, last, answer);

    // It moves this board, and not in the way that wins.
    const lines = last.children.map((child) => this.skipBefore(tree, child)).find(Boolean);
    return this.faultOf(
      this.firstLost(tree),
      lines ? 'cuts' : 'tries-moves',
      lines ?? places.trying(tree.run),
    );
  }

  /** For a run that makes the winning board: the cut that keeps it from being scored, if one does. */
  unscored(tree: Tree, winners: readonly Position[], answer: number): FoundFault | undefined {
    const { run } = tree;
    const { sites } = run.steps;
    const [winner] = winners;
    if (!tree.isRecursive) {
      const end = run.moves.at(-1)?.to.step ?? 0;
      const isBreak = (site: (typeof sites)[number]): boolean =>
        !!site && is(site.node, 'jump') && site.node.text.startsWith('break');
      const step = sites.findIndex(
        (site, index) => index > end && isBreak(site) && sites.indexOf(site) === index,
      );
      const lines = step < 0 ? undefined : this.places.stopping(run, step);
      return lines && this.faultOf(this.cutOf(winner, answer), 'cuts', lines);
    }
    const scorers = this.places.scorers().map(({ node }) => node);
    const scoring = new Set(
      this.moveRecorder.anatomy.sites.filter(({ node }) =>
        scorers.some(
          (scorer) =>
            node === scorer ||
            (is(node, 'if') &&
              (scorer.parent === node || scorer.parent?.parent === node) &&
              node.parts.every((part) => !part.text.includes('return'))),
        ),
      ),
    );
    const scoresIn = (from: number, to?: number): boolean =>
      sites.slice(from, to).some((site) => site && scoring.has(site));
    if (scoring.size === 0 || run.moves.some(({ from, to }) => scoresIn(from.step, to.step)))
      return undefined;
    const isScored = ({ move }: Position): boolean =>
      !move || scoresIn(move.to.step, run.moves.at(run.moves.indexOf(move) + 1)?.from.step);
    const last = winners.find(({ children }) => children.length === 0);
    return last && !winners.some(isScored) ? this.cutAt(tree, last, answer) : undefined;
  }

  faultOf(example: Evidence | undefined, role: Place['role'], lines: Lines | undefined): FoundFault {
    return {
      part: 'search',
      checks: ['search'],
      example,
      place: lines && { ...lines, role, siblings: [] },
      region: [...new Set([...(lines ? listed(lines) : []), ...this.places.region])],
    };
  }

  private cutOf({ board, depth }: Position, reachable: number): Evidence {
    return { kind: 'eager-cut', own: board, movesLeft: this.limit - depth, reachable };
  }

  private cutAt(tree: Tree, position: Position, answer: number): FoundFault {
    return this.faultOf(
      this.cutOf(position, answer),
      'cuts',
      this.places.stoppingAt(tree, position) ?? this.places.ending(tree),
    );
  }

  /** A `continue` that was taken in the same call, just before this position's move or after its subtree. */
  private skipBefore({ run }: Tree, { move }: Position): Lines | undefined {
    const { sites } = run.steps;
    const from = (move && run.moves.at(run.moves.indexOf(move) - 1)?.to.step) ?? 0;
    const step = sites
      .slice(from, move?.from.step)
      .findIndex((site) => site?.node.text.startsWith('continue'));
    return step < 0 ? undefined : this.places.stopping(run, from + step, from + step + 1);
  }

  /** The first move of our winning line whose board it never makes. */
  private firstLost({ root, positions }: Tree): Evidence {
    const held = new Set(positions.map(({ board }) => keyOf(board)));
    const line = playMoves(root.board, searchTiles(root.board, this.limit).moves);
    return { kind: 'lost-line', step: line.findIndex(({ after }) => !held.has(keyOf(after))) };
  }

  private async isSoundOn(moveRecorder: MoveRecorder): Promise<boolean> {
    const board = SURVEY_BOARD;
    const tree = new Tree(
      await moveRecorder.play(board, Math.max(this.survey.positions.length, 2 * PATIENCE * this.limit)),
      this.rules.compass,
    );
    const [first] = tree.run.moves;
    return (
      tree.depth === this.limit &&
      isAlike(first.before, board) &&
      !this.damageIn(tree) &&
      tree.untried.length === 0
    );
  }
}

// Runs a program's copy, and reads its moves. The survey lets it search a large board undisturbed. A
// drill replaces the board at the start of every move, so that each move is a test of its own.

import { times } from '../../../../core/arrays';
import type { TilesProblem } from '../../../../core/problems/best-tile';
import { Random } from '../../../../core/random';
import type { Board } from '../../../../core/tiles/board';
import type { RecordedRun } from '../../../building/recorder';
import type { EditedRun } from '../../../checking/inspection';
import type { Overwrite } from '../../../instrument/order';
import type { Site } from '../../../instrument/plan';
import { Anatomy, type OwnMove } from './anatomy';
import type { MarkedMove } from './directions';
import { SURVEY_SIZE, type Steps, stepsOf } from './drivers';
import { WALLS, itemsFor } from './views';

/** Gaps, pairs and chains in every direction, and no symmetry. Its tiles go on merging for many moves. */
export const SURVEY_BOARD: Board = [
  [2, 2, 4, 0, 8, 8, 0, 2],
  [2, 4, 4, 4, 0, 8, 2, 2],
  [4, 0, 4, 8, 8, 2, 2, 0],
  [0, 4, 2, 8, 2, 2, 4, 4],
  [8, 8, 2, 0, 2, 4, 0, 4],
  [8, 2, 0, 2, 4, 4, 16, 8],
  [0, 2, 8, 2, 4, 0, 4, 4],
  [2, 4, 8, 4, 0, 16, 4, 2],
];
/** Some dozens of moves, which is every direction, after the time that it takes to list all plans. */
const SURVEY = { steps: 60_000, bytes: 3 * 2 ** 20 };
/** All 5,120 moves of a program that plays every plan of five on a 4×4 board. */
const WHOLE = { steps: 1_500_000, bytes: 12 * 2 ** 20 };
/** With two kinds of tile, a few dozen lines hold every case of the rules. */
const DRILL_TILES = [0, 2, 2, 4, 4];
/** A site starts more than its share of the moves, since a search begins with one direction. */
const SPARE_PASSES = 2;
/** A direction may be a pair, such as (0, -1). */
const LONGEST_MARK = 2;

export type Move = OwnMove & MarkedMove;

export interface Run {
  readonly board: Board;
  readonly steps: Steps;
  readonly moves: readonly Move[];
  /** Whether no move between its first and its last was missed. */
  readonly isEvery: boolean;
  /** Whether it also ended by itself, and was recorded to its end. */
  readonly isWhole: boolean;
  readonly hasEnded: boolean;
  readonly stdout: string;
}

/** A third have one row, and a third one column: a move on those runs only the statements of one line. */
function drillBoard(size: number, random: Random): Board {
  const [kind, line] = [size < SURVEY_SIZE ? random.between(0, 2) : 2, random.between(0, size - 1)];
  return times(size, (row) =>
    times(size, (column) => ([row, column, line][kind] === line ? random.pick(DRILL_TILES) : 0)),
  );
}

export function sitesDuring({ sites }: Steps, { from, to }: OwnMove): Set<Site> {
  const during = new Set(sites.slice(from.step, to.step));
  during.delete(undefined);
  return during as Set<Site>;
}

export class MoveRecorder {
  readonly survey: Run;

  private constructor(
    readonly problem: TilesProblem,
    readonly anatomy: Anatomy,
    private readonly runCopy: EditedRun,
    private readonly surveyed: RecordedRun,
    survey?: Run,
  ) {
    this.survey = survey ?? this.read(SURVEY_BOARD, surveyed);
  }

  static async open(problem: TilesProblem, run: EditedRun): Promise<MoveRecorder> {
    const window = { bytes: SURVEY.bytes, side: SURVEY_SIZE + WALLS, showsScalars: true };
    const surveyed = await run(problem.write([{ kind: 'tiles', board: SURVEY_BOARD }]), {
      steps: SURVEY.steps,
      window,
    });
    const { record } = surveyed;
    return new MoveRecorder(problem, new Anatomy(record.sites, stepsOf(record), SURVEY_BOARD), run, surveyed);
  }

  /** For a copy with edits, which moves where the original does. */
  with(run: EditedRun): MoveRecorder {
    return new MoveRecorder(this.problem, this.anatomy, run, this.surveyed, this.survey);
  }

  /** About so many moves, or with none given, the whole search if that is not too long. */
  play(board: Board, moves?: number, overwrites?: readonly Overwrite[]): Promise<Run> {
    const steps = moves === undefined ? WHOLE.steps : this.stepsFor(board.length, moves);
    const window = {
      bytes: Math.ceil(WHOLE.bytes * Math.max(1, steps / WHOLE.steps)),
      side: board.length + WALLS,
      shows: this.anatomy.shows,
      showsScalars: true,
      overwrites,
    };
    return this.runCopy(this.problem.write([{ kind: 'tiles', board }]), { steps, window }).then((run) =>
      this.read(board, run),
    );
  }

  /** Every move gets `only`, or else a board of its own. One whose board cannot be replaced moves as it would. */
  async drill(size: number, moves: number, only?: Board, seed = size): Promise<Run> {
    const { starts } = this.anatomy;
    const sites = [...new Set(starts.map(({ site }) => site))];
    const passes = Math.min(moves, Math.ceil((SPARE_PASSES * moves) / sites.length));
    const random = new Random(seed);
    const overwrites = sites.flatMap((site) =>
      times(passes, (pass) => {
        const board = only ?? drillBoard(size, random);
        return starts.flatMap(({ holder, sample, ...start }) => {
          const items = start.site === site && itemsFor(holder, board, sample, SURVEY_SIZE);
          return items ? { site, pass: pass + 1, name: holder.name, items } : [];
        });
      }).flat(),
    );
    const input = only ?? times(size, () => times(size, () => random.pick(DRILL_TILES)));
    const run = await this.play(input, moves, overwrites);
    // A function that slides before and after it merges would be given a new board halfway.
    const isUndisturbed = ({ from, to }: Move): boolean =>
      run.steps.sites
        .slice(from.step + 1, to.step + 1)
        .every((site) => !sites.includes(this.anatomy.numberOf(site)));
    return { ...run, moves: run.moves.filter(isUndisturbed), isEvery: false, isWhole: false };
  }

  private stepsFor(size: number, moves: number): number {
    const [first, last] = [this.survey.moves[0], this.survey.moves[this.survey.moves.length - 1]];
    // Later moves are cheap if a wrong one has emptied the board.
    const each = Math.max(
      first.to.step - first.from.step,
      (last.to.step - first.from.step) / this.survey.moves.length,
    );
    return Math.ceil(first.from.step + moves * each * ((size + WALLS) / (SURVEY_SIZE + WALLS)) ** 2);
  }

  private read(board: Board, { record, stdout }: RecordedRun): Run {
    const { anatomy } = this;
    const steps = stepsOf(record, anatomy.sites);
    const { moves, isEvery } = anatomy.movesIn(steps, board.length);
    const marksOf = (move: OwnMove): Set<string> => {
      const { statement, values = [] } = move.from;
      const scalars = [...values].filter(
        ([, value]) =>
          typeof value !== 'object' ||
          (value?.length === LONGEST_MARK && value.every((each) => typeof each !== 'object')),
      );
      return new Set([
        ...[statement, ...sitesDuring(steps, move)].map((site) => String(anatomy.numberOf(site))),
        ...scalars.map(([name, value]) => `${name}=${String(value)}`),
      ]);
    };
    return {
      board,
      steps,
      moves: moves.map((move) => ({ ...move, marks: () => marksOf(move) })),
      isEvery,
      isWhole: isEvery && record.isWhole,
      hasEnded: record.ending === 'end',
      stdout,
    };
  }
}

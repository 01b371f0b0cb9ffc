// Tests each direction of a program's move, line by line.

import { type Board, DIRECTIONS, type Direction, sameBoard } from '../../../../core/tiles/board';
import { waysFrom } from '../../../../core/tiles/nearby';
import type { CheckId, Evidence } from '../../../../shared/where';
import type { FoundFault } from '../../../checking/inspection';
import type { Source } from '../../../source/source';
import { type MoveRecorder, type Move, type Run, sitesDuring } from './move-recorder';
import {
  type Line,
  bestOf,
  fromWall,
  groupedBy,
  isOneMove,
  isPacked,
  isSound,
  pushed,
  rightMoveOf,
  sameLine,
  sumOf,
  tilesOf,
  turnsOf,
} from './boards';
import { Compass, type LineMove, type Way, isRightLine, lineMovesOf } from './directions';
import { SURVEY_SIZE } from './drivers';
import { type Symptom, placeOfMove } from './move-places';
import { hasHoles } from './views';

export const CHECK_OF = { U: 'up', D: 'down', L: 'left', R: 'right' } as const satisfies Record<
  Direction,
  CheckId
>;

/** Sizes and moves. A search of plans takes about a hundred moves to make each direction ten times. */
const DRILLS = { large: [SURVEY_SIZE, 100], even: [4, 240], odd: [3, 160], least: [2, 100] } as const;
const MOST_EXTRA_DRILLS = 2;
/** Enough for every direction to be made, in a search of plans too. */
const MOVES_OF_A_RETEST = 40;
/** Moves that are right in the survey cannot be wrong in such a share of a drill: of all, or of one direction. */
const UPSET = { ofAll: 1 / 2, ofOne: 0.95, leastRightMoves: 4 };
/** Two directions have one fault if they agree on this share of the lines that either gets wrong. */
const SAME_FAULT = 0.8;

/** The least tile that a signed byte cannot hold. */
const LEAST_OVERFLOW = 128;

const startsRun = (line: Line, ...ratios: number[]): boolean =>
  line.some(
    (tile, place) => tile > 0 && ratios.every((ratio, after) => line[place + 1 + after] === tile * ratio),
  );

/** A direction is ticked only when it has got each of these right. */
const CASES: Record<string, (line: Line) => boolean> = {
  slide: (line) => line[0] === 0 && line[1] === 0 && tilesOf(line).length > 0,
  full: (line) => !line.includes(0),
  mergeAcrossGap: (line) => startsRun(line, 0, 1),
  threeAlike: (line) => startsRun(tilesOf(line), 1, 1),
  chain: (line) => startsRun(tilesOf(line), 1, 2),
  pairAfterItsSum: (line) => startsRun(tilesOf(line), 1 / 2, 1 / 2),
  twoMerges: (line) => tilesOf(line).length - tilesOf(pushed(line)).length > 1,
};

interface Tested {
  readonly run: Run;
  readonly move: Move;
  readonly way: Way;
  readonly lines: readonly LineMove[];
  readonly isRight: boolean;
}

/** No rule gives it, whichever way was meant and however the board lies. */
export function isSurelyWrong({ before, after }: Move): boolean {
  return isSound(before) && !isOneMove(before, after);
}

const merges = ({ before, own }: LineMove): boolean => tilesOf(own).length < tilesOf(before).length;
const slides = ({ before, own }: LineMove): boolean =>
  !sameLine(before, own) && String(tilesOf(before)) === String(tilesOf(own));

function coversRules(tests: readonly Tested[]): boolean {
  return Object.values(CASES).every((isCase) =>
    tests.some(({ lines }) => lines.some(({ before }) => isCase(before))),
  );
}

function wrongLinesOf(tests: readonly Tested[]): LineMove[] {
  return tests.flatMap(({ lines }) => lines.filter((line) => !isRightLine(line)));
}

function symptomOf(wrong: readonly LineMove[]): Symptom {
  const needsMerge = ({ before }: LineMove): boolean => merges({ before, own: pushed(before) });
  if (wrong.every(({ before }) => Math.max(...pushed(before)) >= LEAST_OVERFLOW)) return 'overflows';
  if (!wrong.every(({ before, own }) => sumOf(before) === sumOf(own))) return 'other';
  if (wrong.every(needsMerge)) return 'merges-wrongly';
  return wrong.every(({ own }) => !isPacked(own)) ? 'leaves-gaps' : 'other';
}

function haveSameFault(a: readonly Tested[], b: readonly Tested[]): boolean {
  const results = new Map(
    a.flatMap(({ lines }) => lines.map((line) => [String(line.before), line] as const)),
  );
  const agreements = b
    .flatMap(({ lines }) => lines)
    .flatMap((line) => {
      const other = results.get(String(line.before));
      return other && !(isRightLine(line) && isRightLine(other))
        ? String(line.own) === String(other.own)
        : [];
    });
  return agreements.length > 0 && agreements.filter(Boolean).length >= SAME_FAULT * agreements.length;
}

/** The shortest line with the fewest and smallest tiles. One that was alone on its board owes nothing to the others. */
function smallestOf(tests: readonly Tested[]): { test: Tested; line: LineMove } | undefined {
  const all = tests.flatMap((test) => {
    const sum = sumOf(test.move.before.map(sumOf));
    return wrongLinesOf([test]).map((line) => ({ test, line, isAlone: sumOf(line.before) === sum }));
  });
  const rankOf = (each: (typeof all)[number]): number[] => {
    const { before } = each.line;
    return [
      Number(sumOf(before) === 0 || before.length === 1),
      before.length,
      tilesOf(before).length,
      sumOf(before),
      Number(!each.isAlone),
    ];
  };
  const ranked = all.map((each) => ({ each, rank: rankOf(each) }));
  return ranked.sort((a, b) => a.rank.map((value, index) => value - b.rank[index]).find(Boolean) ?? 0).at(0)
    ?.each;
}

export class Rules {
  private readonly tests: Tested[] = [];
  /** Wrong moves whose direction is not known. */
  private readonly strays: Move[] = [];

  private readonly doubted = new Set<Direction | undefined>();

  private constructor(
    private readonly moveRecorder: MoveRecorder,
    readonly compass: Compass,
  ) {}

  static async drilled(moveRecorder: MoveRecorder): Promise<Rules> {
    const { survey } = moveRecorder;
    const large = await moveRecorder.drill(...DRILLS.large);
    const takenFrom = (guide: Run, ...runs: Run[]): Rules => {
      const taken = new Rules(moveRecorder, new Compass(guide.moves));
      for (const run of runs) taken.take(run);
      return taken;
    };
    const isLong = large.moves.length >= Math.min(survey.moves.length, MOVES_OF_A_RETEST) / 2;
    const rules = takenFrom(isLong ? large : survey, survey, large);
    if (rules.isUpsetBy(large)) return takenFrom(survey, survey);
    for (const [size, moves] of [DRILLS.even, DRILLS.odd]) rules.take(await moveRecorder.drill(size, moves));
    // Where boards cannot be replaced, a move meets only the lines that the search leaves to it.
    const isOpen = (): boolean =>
      rules.rightDirections.length + rules.wrongDirections.length < rules.directions.length;
    for (let seed = 1; seed <= MOST_EXTRA_DRILLS && rules.strays.length === 0 && isOpen(); seed++)
      rules.take(await moveRecorder.drill(...DRILLS.large, undefined, -seed));
    if (rules.isWrong) rules.take(await moveRecorder.drill(...DRILLS.least));
    return rules;
  }

  get isWrong(): boolean {
    return this.strays.length > 0 || this.wrongDirections.length > 0;
  }

  get directions(): Direction[] {
    return DIRECTIONS.filter((direction) => this.compass.ways.some((way) => way.direction === direction));
  }

  get wrongDirections(): Direction[] {
    return this.directions.filter((direction) =>
      this.testsOf(direction).some(
        ({ move, way, isRight }) => isSurelyWrong(move) || (way.isMirrored && !isRight),
      ),
    );
  }

  get rightDirections(): Direction[] {
    const isRight = (tests: Tested[]): boolean => tests.every((test) => test.isRight) && coversRules(tests);
    return this.strays.length > 0
      ? []
      : this.directions.filter(
          (direction) => !this.doubted.has(direction) && isRight(this.testsOf(direction)),
        );
  }

  /** Counts the moves of a run as tests. */
  take(run: Run): void {
    for (const move of run.moves.filter(({ before }) => isSound(before))) {
      const way = this.compass.wayOf(move);
      const lines = way && lineMovesOf(move.before, move.after, way);
      const isRight = lines?.every(isRightLine) ?? false;
      // A row that is cut short reads as if it ended in empty cells, which earns no tick.
      if (isRight && hasHoles(move.after)) this.doubted.add(way?.direction);
      if (way && lines) this.tests.push({ run, move, way, lines, isRight });
      else if (isSurelyWrong(move)) this.strays.push(move);
    }
  }

  /** `rotates` says that the ways that it pushes stand for all four directions. */
  faults(source: Source, counterexample: Board, rotates: boolean): FoundFault[] {
    const { wrongDirections } = this;
    const places = new Map(wrongDirections.map((each) => [each, this.placeOf(source, this.testsOf(each))]));
    const isOneFault = (a: Direction, b: Direction): boolean =>
      places.get(a)?.lines?.from === places.get(b)?.lines?.from ||
      haveSameFault(this.testsOf(a), this.testsOf(b));
    const first = (direction: Direction): Direction =>
      wrongDirections.find((other) => isOneFault(other, direction)) ?? direction;
    const faults = [...groupedBy(wrongDirections, first).values()].map((group) => {
      const isEvery = rotates && group.length === this.directions.length;
      return this.faultOf(
        source,
        counterexample,
        group,
        (isEvery ? DIRECTIONS : group).map((each) => CHECK_OF[each]),
      );
    });
    const stray = bestOf(this.strays, ({ before }) => -before.length);
    return faults.length > 0 || !stray ? faults : [this.strayFault(source, stray)];
  }

  /** A program that keeps more than the board may go wrong only because the board was replaced. */
  private isUpsetBy(drill: Run): boolean {
    const { survey } = this.moveRecorder;
    const isMostlyWrong = (moves: readonly Move[], share: number): boolean =>
      moves.filter(isSurelyWrong).length > share * moves.length;
    const movesOf = (run: Run, direction: Direction): Move[] =>
      this.testsOf(direction).flatMap((test) => (test.run === run ? test.move : []));
    const isUpset = (direction: Direction): boolean => {
      const changing = movesOf(survey, direction).filter(({ before, after }) => !sameBoard(before, after));
      return (
        changing.length >= UPSET.leastRightMoves &&
        !changing.some(isSurelyWrong) &&
        isMostlyWrong(movesOf(drill, direction), UPSET.ofOne)
      );
    };
    return (
      (!survey.moves.some(isSurelyWrong) && isMostlyWrong(drill.moves, UPSET.ofAll)) ||
      this.directions.some(isUpset)
    );
  }

  private testsOf(direction: Direction): Tested[] {
    return this.tests.filter(({ way }) => way.direction === direction);
  }

  private placeOf(source: Source, tests: readonly Tested[]): ReturnType<typeof placeOfMove> {
    const { wrongDirections } = this;
    const sitesOf = ({ run, move }: Tested): ReturnType<typeof sitesDuring> => sitesDuring(run.steps, move);
    const cleared = new Set(
      this.tests.flatMap((test) => (wrongDirections.includes(test.way.direction) ? [] : [...sitesOf(test)])),
    );
    const samples = tests.map((test) => ({
      sites: sitesOf(test),
      isRight: test.isRight,
      merges: test.lines.some(merges),
      slides: test.lines.some(slides),
    }));
    const wrong = wrongLinesOf(tests);
    return placeOfMove(source, this.moveRecorder.anatomy, samples, cleared, symptomOf(wrong));
  }

  private faultOf(
    source: Source,
    counterexample: Board,
    group: readonly Direction[],
    checks: CheckId[],
  ): FoundFault {
    const smallest = smallestOf(group.flatMap((direction) => this.testsOf(direction)));
    const shown = smallest?.test.way.direction ?? group[0];
    const places = [shown, ...group.filter((each) => each !== shown)].map((each) =>
      this.placeOf(source, this.testsOf(each)),
    );
    const [lines, ...others] = places.flatMap((each) => each.lines ?? []);
    const siblings = others.filter((each, index) =>
      [lines, ...others.slice(0, index)].every(({ from, to }) => each.to < from || each.from > to),
    );
    const inOrder = (line: Line): number[] => [...fromWall(line, shown)];
    const example: Evidence | undefined = smallest && {
      kind: 'wrong-row',
      direction: shown,
      before: inOrder(smallest.line.before),
      own: inOrder(smallest.line.own),
      right: inOrder(pushed(smallest.line.before)),
      inPlay: this.inPlay(counterexample, group),
    };
    return {
      part: 'rules',
      checks,
      example,
      place: places[0].lines && { ...lines, role: 'moves', siblings },
      region: [...new Set(places.flatMap(({ region }) => region))],
      mendedBy: async (run) => {
        const mended = await this.mendedOn(this.moveRecorder.with(run), group);
        return mended.length === group.length ? checks : mended.map((each) => CHECK_OF[each]);
      },
    };
  }

  private strayFault(source: Source, move: Move): FoundFault {
    const { before, after: own } = move;
    const matches = (direction: Direction): number =>
      lineMovesOf(before, own, { direction, turn: 0 }).filter(isRightLine).length;
    const direction = bestOf(DIRECTIONS, matches) ?? 'L';
    const { survey, anatomy } = this.moveRecorder;
    const samples = survey.moves.map((each) => ({
      sites: sitesDuring(survey.steps, each),
      isRight: false,
      merges: merges({ before: each.before.flat(), own: each.after.flat() }),
      slides: false,
    }));
    const { lines, region } = placeOfMove(source, anatomy, samples, new Set(), 'other');
    const unsure = { isDirectionSure: false, isTurned: false, hasHoles: hasHoles(own) };
    return {
      part: 'rules',
      checks: [],
      example: {
        kind: 'wrong-move',
        before,
        own,
        right: rightMoveOf(before, direction),
        direction,
        ...unsure,
      },
      place: lines && { ...lines, role: 'moves', siblings: [] },
      region,
    };
  }

  /** The wrong move that the fewest right ones lead to from the counterexample. */
  private inPlay(
    counterexample: Board,
    group: readonly Direction[],
  ): Extract<Evidence, { kind: 'wrong-row' }>['inPlay'] {
    const played = this.tests.filter(({ run }) => run.board === counterexample);
    const held = new Set(played.map(({ move }) => String(move.before)));
    const ways = waysFrom(counterexample, DIRECTIONS, (_, key) => held.has(key));
    const found = played.flatMap(({ move: { before, after }, way: { direction, turn }, isRight }) => {
      const path = !isRight && group.includes(direction) && ways.get(String(before))?.path;
      return path && path.length < this.moveRecorder.problem.moves
        ? { path, direction, before, own: turnsOf(after)[turn] }
        : [];
    });
    return bestOf(found, ({ path }) => -path.length);
  }

  /** Of `group`, those that an edited copy gets right in every drill. None if it spoils another direction. */
  private async mendedOn(moveRecorder: MoveRecorder, group: readonly Direction[]): Promise<Direction[]> {
    const [again, { wrongDirections }] = [new Rules(moveRecorder, this.compass), this];
    const standing = (): Direction[] =>
      group.filter(
        (direction) =>
          again.testsOf(direction).some(Boolean) && again.testsOf(direction).every(({ isRight }) => isRight),
      );
    const examples = group
      .flatMap((direction) => smallestOf(this.testsOf(direction)) ?? [])
      .map(({ test }) => test.move.before);
    const size = Math.max(DRILLS.odd[0], ...examples.map(({ length }) => length));
    const drills: Parameters<MoveRecorder['drill']>[] = [
      [size, MOVES_OF_A_RETEST],
      ...examples.map((board): Parameters<MoveRecorder['drill']> => [board.length, MOVES_OF_A_RETEST, board]),
      [...DRILLS.even],
      [...DRILLS.odd],
      [...DRILLS.large],
    ];
    for (const drill of drills) {
      again.take(await moveRecorder.drill(...drill));
      if (standing().length === 0 || again.wrongDirections.some((each) => !wrongDirections.includes(each)))
        return [];
    }
    return again.rightDirections.filter((direction) => group.includes(direction));
  }
}

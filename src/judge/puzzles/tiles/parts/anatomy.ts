// Where a program makes its moves, and in which variables: learnt from one run, the survey, and then
// used to read any other. Work that yields a board never seen before is a move, however wrong.

import { type Board, DIRECTIONS, transposed } from '../../../../core/tiles/board';
import type { Site } from '../../../instrument/plan';
import type { Value } from '../../../instrument/record';
import type { Node } from '../../../source/node';
import { bestOf, groupedBy, isAlike, isOneMove, isTile, keyOf, sameLine, sumOf } from './boards';
import { guessOf } from './directions';
import { type Drivers, SURVEY_SIZE, type Steps, driversOf } from './drivers';
import { type Stop, type Stretch, stretchesOf } from './stretches';
import { type Holder, Views, hasHoles, holdersIn } from './views';

/** A wrong move may leave a few cells that are no tiles. Memory that was never set has many. */
const LEAST_SOUND_CELLS = 0.9;
/** So many moves tell which variable a function moves, and which gets the result. */
const SAMPLES = 12;
/**
 * What is left in a variable by the last move may fit a result as well as the board that was moved.
 * These outweigh the fit of a guess, which is at most 6 a line.
 */
const BONUS = { rightMove: 60, usualSource: 25 };
/** Work that never changes this many rows, and as many columns, is only a part of a move. */
const LEAST_CHANGED_LINES = 3;

/** One move of the program's own. */
export interface OwnMove {
  readonly from: Stop;
  readonly to: Stop;
  readonly before: Board;
  readonly after: Board;
}

/** The variables in which a move starts and ends. */
interface Route {
  /** Those that always hold the board to be moved. */
  readonly sources: readonly Holder[];
  readonly result: Holder;
  readonly sample: Stop;
}

interface Span {
  readonly key: string;
  readonly from: Stop;
  readonly to: Stop;
}

/** Where a board was first seen. */
export interface Birth {
  readonly board: Board;
  readonly holder: Holder;
  readonly stretch: Stretch;
}

function isBoardLike(board: Board): boolean {
  const cells = board.flat();
  const sound = cells.filter((cell) => cell === 0 || isTile(cell));
  return cells.some(isTile) && sound.length >= LEAST_SOUND_CELLS * cells.length;
}

/** A buffer for one line is not. A board is, until a wrong move has lost most of its tiles. */
function isFilled(board: Board): boolean {
  return isBoardLike(board) && !hasHoles(board) && board.filter((row) => row.some(isTile)).length > 1;
}

/** At most `SAMPLES`, from all over the list. */
function sampled<Item>(items: readonly Item[]): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / SAMPLES) === 0);
}

function changesWholeBoard({ before, after }: OwnMove): boolean {
  const changed = (a: Board, b: Board): number => a.filter((row, index) => !sameLine(row, b[index])).length;
  return (
    Math.min(changed(before, after), changed(transposed(before), transposed(after))) >= LEAST_CHANGED_LINES
  );
}

/** The holders of the survey, each with the border under which it shows the most tiles. */
function holdersOf({ values }: Steps, views: Views): Holder[] {
  const samples = new Map<string, Set<Value>>();
  for (const shown of values.values())
    for (const [name, value] of shown) {
      const known = samples.get(name) ?? new Set();
      if (typeof value === 'object' && value) samples.set(name, known.add(value));
    }
  return [...samples].flatMap(([name, all]) => {
    const known = sampled([...all]);
    const boardsIn = (holder: Holder): Board[] =>
      known.map((value) => views.read(holder, new Map([[name, value]]), 0) ?? []);
    const tilesIn = (holder: Holder): number => boardsIn(holder).flat(2).filter(isTile).length;
    const kinds = known.flatMap((value) => holdersIn(name, value));
    return [...groupedBy(kinds, ([{ shape, offset = 0 }]) => `${shape} ${offset}`).values()]
      .flatMap(([borders]) => bestOf(borders, tilesIn) ?? [])
      .filter((holder) => holder.shape === 'layers' || boardsIn(holder).some(isFilled));
  });
}

export class Anatomy {
  readonly drivers: Drivers;
  readonly holders: readonly Holder[];
  /** Those of the survey, in order. */
  readonly births: readonly Birth[];
  /** Whether some work made new boards, and was not understood as a move. */
  readonly hasStrayWork: boolean;
  private readonly views = new Views(SURVEY_SIZE);
  private readonly numbers: ReadonlyMap<Site, number>;
  private readonly movers: ReadonlySet<Node>;
  private readonly working: ReadonlySet<string>;
  private readonly ends: ReadonlySet<string>;
  private readonly isChained: boolean;
  private readonly routes: ReadonlyMap<string, Route>;

  constructor(
    readonly sites: readonly Site[],
    survey: Steps,
    private readonly input: Board,
  ) {
    this.numbers = new Map(sites.map((site, number) => [site, number]));
    this.drivers = driversOf(sites[0].node, survey);
    this.holders = holdersOf(survey, this.views);
    const yielding = (births: readonly Birth[]): Stretch[] =>
      births.flatMap(({ board, stretch }) =>
        stretch.work && stretch.to.step - stretch.from.step >= SURVEY_SIZE && !isAlike(board, input)
          ? stretch
          : [],
      );
    const calls = yielding(this.birthsIn(stretchesOf(survey, this.drivers, () => true)));
    this.movers = new Set(calls.flatMap(({ from, work }) => (from.site === work ? work.node : [])));
    const stretches = this.stretchesIn(survey);
    this.births = this.birthsIn(stretches);
    // What is done only once is the reading of the input.
    const alike = groupedBy(stretches, (stretch) => this.keyOf(stretch));
    const keys = yielding(this.births).map((stretch) => this.keyOf(stretch));
    this.working = new Set(keys.filter((key) => alike.get(key)?.at(1)));

    // Sliding and merging may be two calls of one move, and two calls may be two moves.
    const readings = [true, false].map((isChained) => {
      const spans = this.spansIn(stretches, isChained);
      const routes = this.routesOf(spans);
      const moves = movesAlong(spans, routes, this.views);
      const share =
        moves.filter(({ before, after }) => isOneMove(before, after) && !isAlike(before, after)).length /
        (moves.length || 1);
      return { isChained, spans, routes, share };
    });
    const { isChained, spans, routes } = readings[readings[1].share > readings[0].share + 1 / 4 ? 1 : 0];
    this.isChained = isChained;
    this.routes = this.trusted(routes, spans, stretches);
    const known = spans.filter(({ key }) => this.routes.has(key));
    this.hasStrayWork = known.length < spans.length;
    this.ends = new Set(known.flatMap(({ from, to }) => [placeOf(from.site), placeOf(to.site)]));
  }

  /** Whether a run must show its variables there, for its moves to be read. */
  readonly shows = (site: Site): boolean => this.ends.has(placeOf(site));

  /** Where the board to be moved can be replaced. */
  get starts(): { site: number; holder: Holder; sample: Value }[] {
    const routes = groupedBy(this.routes.values(), ({ sample }) => sample.site);
    return [...routes].flatMap(([site, [{ sources, sample }]]) =>
      sources.map((holder) => ({
        site: this.numberOf(site),
        holder,
        sample: sample.values?.get(holder.name) ?? null,
      })),
    );
  }

  /** The variables that hold boards. Of layers, only those that moves start from or end in are known to. */
  get boardHolders(): Holder[] {
    const moved = [...this.routes.values()].flatMap(({ sources, result }) => [sources[0], result]);
    return [...new Set([...moved, ...this.holders.filter(({ shape }) => shape !== 'layers')])];
  }

  numberOf(site: Site | undefined): number {
    return (site && this.numbers.get(site)) ?? 0;
  }

  /** `isEvery` says that no move was missed. */
  movesIn(steps: Steps, size: number): { moves: OwnMove[]; isEvery: boolean } {
    const spans = this.spansIn(this.stretchesIn(steps), this.isChained);
    const moves = movesAlong(spans, this.routes, new Views(size));
    // A run that is cut off may end within its last move.
    return { moves, isEvery: moves.length >= spans.length - 1 };
  }

  private stretchesIn(steps: Steps): Stretch[] {
    return stretchesOf(steps, this.drivers, (routine) => this.movers.has(routine));
  }

  private keyOf({ from, work }: Stretch): string {
    return `${this.numberOf(from.site)}>${this.numberOf(work)}`;
  }

  private boardsAt({ values, branch }: Stop): [Holder, Board][] {
    return this.holders.flatMap((holder): [Holder, Board][] => {
      const board = this.views.read(holder, values, branch.depth);
      return board ? [[holder, board]] : [];
    });
  }

  private birthsIn(stretches: readonly Stretch[]): Birth[] {
    const [seen, keys] = [new Set<Board>(), new Set<string>()];
    return stretches.flatMap((stretch) => {
      const fresh = this.boardsAt(stretch.to).filter(
        ([, board]) => !seen.has(board) && isBoardLike(board) && !keys.has(keyOf(board)),
      );
      for (const [, board] of this.boardsAt(stretch.to)) seen.add(board);
      for (const [, board] of fresh) keys.add(keyOf(board));
      return fresh.map(([holder, board]) => ({ holder, board, stretch }));
    });
  }

  private spansIn(stretches: readonly Stretch[], isChained: boolean): Span[] {
    const work = stretches.filter((stretch) => stretch.work && this.working.has(this.keyOf(stretch)));
    return [...groupedBy(work, ({ turn }) => turn).values()].flatMap((all) => {
      const isWrittenOut = all.length % DIRECTIONS.length === 0;
      const length = !isChained ? 1 : isWrittenOut ? all.length / DIRECTIONS.length : all.length;
      const chains = groupedBy(all, (stretch) => Math.floor(all.indexOf(stretch) / length));
      return [...chains.values()].map((chain) => ({
        key: chain.map((stretch) => this.keyOf(stretch)).join(),
        from: chain[0].from,
        to: chain[chain.length - 1].to,
      }));
    });
  }

  /** Of the variables at both ends, the pair that looks the most like a move. */
  private routesOf(spans: readonly Span[]): Map<string, Route> {
    const routes = new Map<string, Route>();
    const births = groupedBy(this.births, ({ stretch }) => stretch.to.step);
    for (const [key, all] of groupedBy(spans, (span) => span.key)) {
      const bornIn = ({ from, to }: Span): string[] =>
        [...births].flatMap(([step, each]) =>
          step > from.step && step <= to.step ? each.map(({ board }) => keyOf(board)) : [],
        );
      const fruitful = all
        .map((span) => ({ span, born: bornIn(span) }))
        .filter(({ born }) => born.length > 0);
      const samples = sampled(fruitful).map(({ span: { from, to }, born }) => ({
        given: new Map(this.boardsAt(from)),
        made: new Map(this.boardsAt(to)),
        born,
      }));
      const results = samples.flatMap(({ made, born }) =>
        [...made].flatMap(([holder, board]) => (born.includes(keyOf(board)) ? holder : [])),
      );
      const pairs = this.holders.flatMap((source) =>
        [...new Set(results)].map((result) => ({ source, result })),
      );
      const usual = [...routes.values()].at(0)?.sources ?? [];
      const fitOf = ({ source, result }: (typeof pairs)[number]): number =>
        sumOf(
          samples.map(({ given, made }) => {
            const [before, after] = [given.get(source), made.get(result)];
            if (!before || !after || !isBoardLike(before)) return 0;
            const bonus =
              (isOneMove(before, after) ? BONUS.rightMove : 0) +
              (usual.includes(source) ? BONUS.usualSource : 0);
            return 1 + bonus + guessOf(before, after).fit;
          }),
        ) || -Infinity;
      // The first move of all starts from the input, unless that was misread.
      const fromInput = pairs.filter(
        ({ source }) => all[0] === spans[0] && isAlike(samples[0].given.get(source) ?? [], this.input),
      );
      const textAt = (holder: Holder, { values, branch }: Stop): string =>
        String(this.views.read(holder, values, branch.depth));
      // Of two that fit alike, one that never changes is the input, kept aside.
      const varies = (holder: Holder): boolean =>
        all.some(({ from }) => textAt(holder, from) !== textAt(holder, all[0].from));
      const best = bestOf(
        fromInput.length > 0 ? fromInput : pairs,
        (pair) => fitOf(pair) + Number(varies(pair.source)),
      );
      if (!best) continue;
      const sources = this.holders.filter((holder) =>
        all.every(({ from }) => textAt(holder, from) === textAt(best.source, from)),
      );
      routes.set(key, {
        // A layer may be another name for a parameter, and be shown before a drill has replaced that.
        sources: [...new Set([best.source, ...sources])].sort(
          (a, b) => Number(a.shape === 'layers') - Number(b.shape === 'layers'),
        ),
        result: best.result,
        sample: all[0].from,
      });
    }
    return routes;
  }

  /** A board that no rule gives is a wrong move only if the search goes on from it, and is not half made. */
  private trusted(
    routes: Map<string, Route>,
    spans: readonly Span[],
    stretches: readonly Stretch[],
  ): Map<string, Route> {
    const entries = stretches.filter(
      ({ to }) => to.site.kind === 'entry' && this.drivers.recursive.has(to.site.node),
    );
    const goneOnFrom = new Set([
      ...movesAlong(spans, routes, this.views).map(({ before }) => keyOf(before)),
      ...entries.flatMap(({ to }) => this.boardsAt(to).map(([, board]) => keyOf(board))),
    ]);
    const sure = [...routes].filter(([key, route]) => {
      const changing = movesAlong(spans, new Map([[key, route]]), this.views).filter(
        ({ before, after }) => !isAlike(before, after),
      );
      return (
        changing.some(changesWholeBoard) &&
        changing.some(({ before, after }) => isOneMove(before, after) || goneOnFrom.has(keyOf(after)))
      );
    });
    // A direction that the survey makes only as the last of a plan is trusted with its fellows.
    return new Map([...routes].filter(([, { result }]) => sure.some(([, route]) => route.result === result)));
  }
}

/** The same in a copy with edits, whose sites are other objects. A function may be left by any of its exits. */
function placeOf({ kind, line, routine }: Site): string {
  return `${kind} ${kind === 'exit' && routine ? routine.line : line}`;
}

function movesAlong(spans: readonly Span[], routes: ReadonlyMap<string, Route>, views: Views): OwnMove[] {
  return spans.flatMap(({ key, from, to }) => {
    const route = routes.get(key);
    const before = route && views.read(route.sources[0], from.values, from.branch.depth);
    const after = route && views.read(route.result, to.values, to.branch.depth);
    return before && after ? { from, to, before, after } : [];
  });
}

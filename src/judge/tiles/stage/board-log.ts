// One watched run, read as boards. Many programs rotate the board and push one way only, so two
// boards that are turns or reflections of each other count as the same.

import type { TilesPuzzle } from '../../../core/puzzle';
import { type Board, DIRECTIONS, type Direction } from '../../../core/tiles/board';
import { symmetries } from '../../../core/tiles/generate';
import { move } from '../../../core/tiles/move';
import type { WatchedRun } from '../../locating/inspection';
import type { Call, Point } from '../../locating/trace';
import { type Seen, Views } from './views';

/** A board that right moves lead to. */
export interface Reached {
  readonly board: Board;
  /** Once the program has been seen to hold it: where each move leads. */
  next?: readonly Reached[];
}

/** A board in a variable at a point. */
export interface Sighting extends Seen {
  readonly point: Point;
  /** Missing unless it is one move from a board that the program held before. */
  readonly reached?: Reached;
}

export function isSameTurned(a: Board, b: Pick<Seen, 'key'>): boolean {
  return symmetries(a).some((turned) => turned.join() === b.key);
}

export function isOneMove(before: Board, after: Seen): boolean {
  return DIRECTIONS.some((direction) => isSameTurned(move(before, direction).after, after));
}

export class BoardLog {
  /** A site is a variable at a place in the program, under one view. */
  readonly sites = new Map<string, Sighting[]>();
  readonly start: Reached;
  private readonly views: Views;
  private readonly byKey = new Map<string, Reached>();

  constructor(readonly run: WatchedRun<TilesPuzzle>) {
    const { board } = run.puzzle;
    this.views = new Views(board.length);
    this.start = this.reach(board);
    this.hold(this.start);
    for (const point of run.trace.points) {
      const place = `${point.kind} ${point.kind === 'step' ? point.line : point.call.line}`;
      for (const [name, seen] of this.boardsAt(point)) {
        const reached = this.byKey.get(seen.key);
        if (reached) this.hold(reached);
        const site = `${place} ${name}`;
        if (!this.sites.has(site)) this.sites.set(site, []);
        this.sites.get(site)?.push({ ...seen, point, reached });
      }
    }
  }

  /** The right boards that the program has held. */
  get held(): Reached[] {
    return [...new Set(this.byKey.values())].filter(({ next }) => next);
  }

  reachedAs({ key }: Pick<Seen, 'key'>): Reached | undefined {
    return this.byKey.get(key);
  }

  isRight(seen: Pick<Seen, 'key'>): boolean {
    return this.byKey.has(seen.key);
  }

  /** By the variable's name and the view's. */
  boardsAt({ values, call }: Point): [string, Seen][] {
    return [...values].flatMap(([name, value]) =>
      [...this.views.of(value, call.depth)].map(([view, seen]): [string, Seen] => [`${name} ${view}`, seen]),
    );
  }

  private reach(board: Board): Reached {
    const known = this.byKey.get(board.join());
    if (known) return known;
    const reached = { board };
    for (const turned of symmetries(board)) this.byKey.set(turned.join(), reached);
    return reached;
  }

  private hold(reached: Reached): void {
    reached.next ??= DIRECTIONS.map((direction) => this.reach(move(reached.board, direction).after));
  }
}

/** A shortest way to `goal` through boards that the program held, and the board as that way leaves it. */
export function pathTo({ start }: BoardLog, goal: Reached): { path: Direction[]; board: Board } {
  const visited = new Set([start]);
  const ways = [{ at: start, path: [] as Direction[], board: start.board }];
  for (const { at, path, board } of ways) {
    if (at === goal) return { path, board };
    for (const direction of at.next ? DIRECTIONS : []) {
      const { after } = move(board, direction);
      const to = at.next?.find((each) => isSameTurned(each.board, { key: after.join() }));
      if (to && !visited.has(to)) ways.push({ at: to, path: [...path, direction], board: after });
      if (to) visited.add(to);
    }
  }
  return { path: [], board: goal.board };
}

/** The lines that the function of a site runs itself, apart from those of the functions that it calls. */
export function ownLinesOf({ run, sites }: BoardLog, site: string): number[] {
  const { points } = run.trace;
  const line = sites.get(site)?.at(0)?.point.call.line;
  const runnerOf = ({ kind, call }: Point): Call | undefined => (kind === 'entry' ? call.parent : call);
  return [...new Set(points.filter((point) => runnerOf(point)?.line === line).flatMap(({ ran }) => ran))];
}

// Finds where a program keeps the boards that its search goes on from, and pairs each with the one
// before it. Other variables hold half-slid boards, which are not wrong, so a site must earn trust:
// on every input it starts with the input, and later holds other boards.
//
//   dfs(board, 0)      the entry of a recursive function is such a site, and the call around each
//     dfs(moved, 1)    call gives its parent exactly
//
// Without recursion, the site with the fewest boards that no move explains is taken, and a parent is
// known only where a function can be seen to make the move.

import { type Call, type Point, linesBetween } from '../../../explaining/trace';
import { BoardLog, type Reached, type Sighting, isOneMove } from './board-log';
import type { Seen } from './views';
import { DIRECTIONS } from '../../../../core/tiles/board';

export interface Step {
  readonly log: BoardLog;
  readonly to: Sighting;
  /** Missing if the parent is not known. */
  readonly from?: Sighting;
  /** The lines that made it. */
  readonly lines: ReadonlySet<number>;
  /** What the function that made it was given, if there is such a function. */
  readonly given?: Seen;
  readonly isRight: boolean;
  /** Without recursion: whether such a function is given this board in turn. */
  readonly isMovedAgain?: boolean;
}

export interface Search {
  readonly site: string;
  readonly isRecursive: boolean;
  readonly steps: readonly Step[];
}

const MOST_CALLS_SAMPLED = 40;
const MOST_STEPS_A_RUN = 3000;
/** Of the changes that a function makes to boards, so many are right moves even if just one direction works. */
const LEAST_RIGHT_MOVES = 1 / DIRECTIONS.length;
/** A search's own variable holds most of the right boards that any does. One with far fewer is a scratch copy or a record. */
const LEAST_SHARE_OF_BOARDS = 1 / 2;

function distinctRight(sightings: readonly Sighting[]): number {
  return new Set(sightings.flatMap(({ reached }) => reached ?? [])).size;
}

function tileCount({ board }: Seen): number {
  return board.flat().filter(Boolean).length;
}

/** What has been seen of one variable going into a function and another coming out. */
interface Tally {
  readonly changes: Set<string>;
  /** Those of the changes that are right moves, and the boards from which such a move merged. */
  readonly moves: Set<string>;
  readonly mergedFrom: Set<string>;
}

function tallyCall(log: BoardLog, { line, entry, exit }: Call, tallies: Map<string, Tally>): void {
  if (!entry || !exit) return;
  const atEntry = log.boardsAt(entry);
  const fresh = log.boardsAt(exit).filter(([, { key }]) => atEntry.every(([, old]) => old.key !== key));
  for (const [given, before] of atEntry.filter(([, seen]) => log.isRight(seen)))
    for (const [made, after] of fresh) {
      const pair = [line, given, made].join('\n');
      const tally = tallies.get(pair) ?? { changes: new Set(), moves: new Set(), mergedFrom: new Set() };
      const change = `${before.key} ${after.key}`;
      tallies.set(pair, tally);
      tally.changes.add(change);
      if (!isOneMove(before.board, after)) continue;
      tally.moves.add(change);
      if (tileCount(after) < tileCount(before)) tally.mergedFrom.add(before.key);
    }
}

/**
 * For each function that makes moves: the variables that go in and come out. The input, kept in a
 * global, is one move from much that comes out of anything, so a pair must hold of many boards.
 */
function findMovers(logs: readonly BoardLog[]): Map<number, string[]> {
  const tallies = new Map<string, Tally>();
  for (const log of logs) {
    const sampled = new Map<number, number>();
    for (const { call, kind } of log.run.trace.points) {
      const count = sampled.get(call.line) ?? 0;
      const isRecursive = call.outer ?? call.children.some((child) => child.outer);
      if (kind !== 'exit' || count >= MOST_CALLS_SAMPLED || isRecursive) continue;
      sampled.set(call.line, count + 1);
      tallyCall(log, call, tallies);
    }
  }
  const ascending = [...tallies]
    .filter(
      ([, { changes, moves, mergedFrom }]) =>
        mergedFrom.size > logs.length && moves.size >= changes.size * LEAST_RIGHT_MOVES,
    )
    .sort((a, b) => a[1].moves.size - b[1].moves.size)
    .map(([pair]) => pair.split('\n'));
  return new Map(ascending.map(([line, ...names]) => [Number(line), names]));
}

interface MoverCall {
  readonly given: Seen;
  readonly made: Seen;
  readonly entry: Point;
  readonly exit: Point;
}

/** The outermost calls of movers, in order. */
function moverCalls(log: BoardLog, movers: ReadonlyMap<number, string[]>): MoverCall[] {
  return log.run.trace.points.flatMap(({ kind, call }) => {
    const { entry, exit, line, parent } = call;
    const names = movers.get(line);
    if (kind !== 'exit' || !names || !entry || !exit || movers.has(parent?.line ?? 0)) return [];
    const [given, made] = [entry, exit].map((point, side) => new Map(log.boardsAt(point)).get(names[side]));
    return given && made ? [{ given, made, entry, exit }] : [];
  });
}

function recursiveSteps(log: BoardLog, site: string, calls: readonly MoverCall[]): Step[] {
  const sightings = log.sites.get(site)?.slice(0, MOST_STEPS_A_RUN) ?? [];
  const byCall = new Map(sightings.map((sighting) => [sighting.point.call, sighting]));
  return sightings.flatMap((to) => {
    const { outer } = to.point.call;
    const from = outer && byCall.get(outer);
    if (!outer?.entry || !from) return [];
    const siblings = outer.children.filter((child) => child.outer === outer);
    const since = siblings[siblings.indexOf(to.point.call) - 1]?.exit ?? outer.entry;
    const mover = calls.find(({ entry }) => entry.index > since.index && entry.index < to.point.index);
    const isRight = from.reached?.next?.includes(to.reached as Reached) || from.reached === to.reached;
    const lines = linesBetween(log.run.trace, since.index, to.point.index);
    // What follows from a wrong board says nothing more.
    return from.reached ? [{ log, from, to, lines, given: mover?.given, isRight }] : [];
  });
}

function flatSteps(log: BoardLog, site: string, calls: readonly MoverCall[]): Step[] {
  const firsts = new Map(
    [...(log.sites.get(site) ?? [])].reverse().map((sighting) => [sighting.key, sighting]),
  );
  const makers = new Map([...calls].reverse().map((call) => [call.made.key, call]));
  const moved = new Set(calls.map(({ given }) => given.key));
  return [...firsts.values()]
    .sort((a, b) => a.point.index - b.point.index)
    .slice(0, MOST_STEPS_A_RUN)
    .flatMap((to): Step[] => {
      const maker = makers.get(to.key);
      const step = { log, to, isRight: to.reached !== undefined, isMovedAgain: moved.has(to.key) };
      if (!maker || maker.exit.index > to.point.index) return [{ ...step, lines: new Set() }];
      const { given, entry, exit } = maker;
      const from = { ...given, point: entry, reached: log.reachedAs(given) };
      const lines = linesBetween(log.run.trace, entry.index, exit.index);
      return from.reached ? [{ ...step, from, lines }] : [];
    });
}

/** Sites whose first board, on every input, passes `isFirst`, and which go on to other boards. */
function sitesStarting(
  logs: readonly BoardLog[],
  isFirst: (first: Sighting, log: BoardLog) => boolean,
): string[] {
  const names = new Set(logs.flatMap(({ sites }) => [...sites.keys()]));
  return [...names].filter((site) => {
    const runs = logs
      .map((log) => ({ log, sightings: log.sites.get(site) ?? [] }))
      .filter(({ sightings }) => sightings.length > 0);
    const moves = ({ sightings }: (typeof runs)[number]): boolean =>
      sightings.some(({ reached }) => reached !== sightings[0].reached);
    return (
      runs.length >= logs.length - 1 &&
      runs.every(({ log, sightings }) => isFirst(sightings[0], log)) &&
      runs.some(moves)
    );
  });
}

export function sitesOfNodes(logs: readonly BoardLog[]): string[] {
  return sitesStarting(logs, ({ reached }, { start }) => reached === start);
}

/** A recursion that only lists directions, and plays them at its leaves, makes no move from call to call. */
function movesOnTheWayDown({ steps }: Search): boolean {
  return steps.some(({ from, to }) => {
    const { call } = to.point;
    return from?.key !== to.key && call.outer?.children.find((child) => child.outer === call.outer) === call;
  });
}

export function findSearch(logs: readonly BoardLog[]): Search | undefined {
  const movers = findMovers(logs);
  const calls = logs.map((log) => moverCalls(log, movers));
  const all = (site: string): Sighting[] => logs.flatMap(({ sites }) => sites.get(site) ?? []);
  const isRecursive = (site: string): boolean =>
    site.startsWith('entry') && all(site).some(({ point }) => point.call.depth > 1);
  const rightMoves = ({ steps }: Search): number =>
    steps.filter(({ isRight, from, to }) => isRight && from?.reached !== to.reached).length;
  const [recursive] = sitesOfNodes(logs)
    .filter(isRecursive)
    .map((site) => ({
      site,
      isRecursive: true,
      steps: logs.flatMap((log, i) => recursiveSteps(log, site, calls[i])),
    }))
    .filter(movesOnTheWayDown)
    .sort((a, b) => rightMoves(b) - rightMoves(a));
  if (recursive) return recursive;

  const sites = sitesStarting(
    logs,
    ({ reached }, { start }) => reached === start || !!start.next?.includes(reached as Reached),
  );
  const most = Math.max(...sites.map((site) => distinctRight(all(site))));
  const wrongShare = (site: string): number =>
    all(site).filter(({ reached }) => !reached).length / all(site).length;
  const [site] = sites
    .filter((each) => distinctRight(all(each)) >= most * LEAST_SHARE_OF_BOARDS)
    .sort((a, b) => wrongShare(a) - wrongShare(b));
  return site
    ? { site, isRecursive: false, steps: logs.flatMap((log, i) => flatSteps(log, site, calls[i])) }
    : undefined;
}

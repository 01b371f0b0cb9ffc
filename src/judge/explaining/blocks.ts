// From the lines that do some work to the block that does it.

import { times } from '../../core/arrays';
import type { Place } from '../../shared/where';
import type { FoundFault } from '../checking/inspection';
import { LOOPS, type Node, STATEMENTS, around, is, isTarget, sibling, within } from '../source/node';
import type { Source } from '../source/source';

/** A place of so many lines is taken in at a glance. */
const SHORT = 10;

export type Lines = Pick<Place, 'from' | 'to'>;

/** The lines that each run passed. */
export interface Runs {
  readonly wrong: readonly ReadonlySet<number>[];
  readonly right: readonly ReadonlySet<number>[];
}

export interface Located {
  readonly lines?: Lines;
  /** The lines that may hold the fault, the likeliest first. */
  readonly region: readonly number[];
}

export function linesOfNode(source: Source, { from, text }: Node): Lines {
  return { from: source.lineOf(from), to: source.lineOf(from + text.trimEnd().length - 1) };
}

export function linesIn({ from, to }: Lines): number[] {
  return times(to - from + 1, (index) => from + index);
}

export function linesOfAll(runs: readonly ReadonlySet<number>[]): Set<number> {
  return new Set(runs.flatMap((lines) => [...lines]));
}

/** The lines that some of `runs` pass, and none of `others`. */
export function onlyIn(
  runs: readonly ReadonlySet<number>[],
  others: readonly ReadonlySet<number>[],
): number[] {
  return [...linesOfAll(runs)].filter((line) => !others.some((lines) => lines.has(line)));
}

export function firstWithLines(...choices: readonly (readonly number[])[]): readonly number[] {
  return choices.find(({ length }) => length > 0) ?? [];
}

const isShort = ({ from, to }: Lines): boolean => to - from < SHORT;
const joined = (a: Lines, b: Lines): Lines => ({ from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) });
const passing = (runs: Runs['wrong'], line: number): number => runs.filter((lines) => lines.has(line)).length;

/** Ochiai's measure: high if the wrong runs pass the line and the right ones do not. */
function suspicionOf(line: number, { wrong, right }: Runs): number {
  const bad = passing(wrong, line);
  return bad && bad / Math.sqrt(wrong.length * (bad + passing(right, line)));
}

/** Grows a block from one line. It takes in the `seeds` near it, and none of the `foreign` lines. */
class Growth {
  constructor(
    private readonly source: Source,
    private readonly seeds: readonly number[],
    private readonly foreign: readonly number[],
  ) {}

  from(line: number): Lines {
    const start = this.source.nodes.find(
      (node) =>
        node.parent &&
        is(node, ...STATEMENTS, 'declaration', 'block') &&
        this.source.lineOf(node.from) === line &&
        this.isClear(node),
    );
    if (!start) return { from: line, to: line };
    let node = start;
    for (const outer of around(start)) {
      if (!outer.parent || is(outer, 'function') || !this.isClear(outer)) break;
      const hasMore = this.seedsIn(outer) > this.seedsIn(node) && !is(outer.parent, 'function');
      if (!isShort(this.linesOf(outer)) && !hasMore) break;
      node = outer;
    }
    return this.withNeighbours(node);
  }

  /** A branch is shown with its condition. */
  private linesOf(node: Node): Lines {
    const header = is(node, 'block') && is(node.parent, 'if', ...LOOPS) ? sibling(node, -1) : undefined;
    const lines = linesOfNode(this.source, node);
    return header ? { ...lines, from: this.source.lineOf(header.to - 1) } : lines;
  }

  private seedsIn(node: Node): number {
    const { from, to } = this.linesOf(node);
    return this.seeds.filter((line) => from <= line && line <= to).length;
  }

  private isClear(node: Node): boolean {
    const { from, to } = linesOfNode(this.source, node);
    // The next branch may begin on the line of the closing brace.
    const last = to > from && node.text.endsWith('}') ? to - 1 : to;
    return !this.foreign.some((line) => from <= line && line <= last);
  }

  /** The statements beside it that have seeds, and the one before that sets a variable for them. */
  private withNeighbours(node: Node): Lines {
    let [lines, first] = [this.linesOf(node), node];
    if (node.parent?.parent && !is(node.parent, 'block')) return lines;
    for (const way of [-1, 1])
      for (let next = sibling(node, way); next && this.isClear(next); next = sibling(next, way)) {
        if (is(next, 'token', 'function') || this.seedsIn(next) === 0) continue;
        lines = joined(lines, this.linesOf(next));
        if (way < 0) first = next;
      }
    const before = sibling(first, -1);
    if (!before || !is(before, 'action', 'declaration') || !this.isClear(before)) return lines;
    const name = within(before).find(
      (inner) => is(inner, 'name') && (is(before, 'declaration') || isTarget(inner)),
    );
    const wider = joined(lines, this.linesOf(before));
    return isShort(wider) && within(node).some(({ text }) => text === name?.text) ? wider : lines;
  }
}

/**
 * The block around the likeliest of `seeds`, which are the lines that do the faulty work. With no seeds,
 * those are the lines that best tell the wrong runs from the right. `foreign` lines do other work.
 */
export function bestBlock(
  source: Source,
  seeds: readonly number[],
  foreign: readonly number[],
  runs?: Runs,
): Located {
  const suspicion = (line: number): number => (runs ? suspicionOf(line, runs) : 0);
  const ranked = (lines: Iterable<number>): number[] =>
    [...lines].sort((a, b) => suspicion(b) - suspicion(a));
  const passed = ranked(linesOfAll(runs?.wrong ?? []));
  const likely = ranked(
    firstWithLines(
      seeds,
      passed.filter((line) => suspicion(line) === suspicion(passed[0])),
    ),
  );
  if (likely.length === 0) return { region: [] };
  let lines = new Growth(source, likely, foreign).from(likely[0]);
  // A long block is narrowed only to lines that every wrong run passes, and no right one.
  const guilty = likely.filter((line) => suspicion(line) === 1 && runs?.right.length);
  if (!isShort(lines) && guilty.length > 0) lines = new Growth(source, guilty, foreign).from(guilty[0]);
  return { lines, region: [...new Set([...ranked(linesIn(lines)), ...likely, ...passed])] };
}

/** A loop, or its first lines if it is long. */
export function headOf(source: Source, loop: Node, others: readonly number[]): Located {
  const { from, to } = linesOfNode(source, loop);
  const lines = { from, to: Math.min(to, from + SHORT - 1) };
  return { lines, region: [...new Set([...linesIn({ from, to }), ...others])] };
}

/** `copies` have the same fault for other directions. */
export function placed(
  role: Place['role'],
  ...[own, ...copies]: readonly (Located | undefined)[]
): Pick<FoundFault, 'place' | 'region'> {
  const all = [own, ...copies].flatMap((each) => each ?? []);
  const blocks = all.flatMap(({ lines }) => lines ?? []);
  const [first, ...siblings] = blocks.filter(
    ({ from, to }, index) => blocks.findIndex((other) => other.from <= to && from <= other.to) === index,
  );
  return {
    place: blocks.length > 0 ? { ...first, role, siblings } : undefined,
    region: [
      ...new Set([
        ...(all.at(0)?.region.filter((line) => first && linesIn(first).includes(line)) ?? []),
        ...blocks.flatMap(linesIn),
        ...all.flatMap(({ region }) => region),
      ]),
    ],
  };
}

// The loop that a run never leaves during a window of its record.

import type { Site } from '../../instrument/plan';
import type { RunRecord, Values } from '../../instrument/record';
import { LOOPS, type Node, around, is } from '../../source/node';
import { holds } from '../../source/text';

export interface Turn {
  /** From the window's first step, which is 0. */
  readonly step: number;
  readonly values: Values;
}

export interface Turning {
  readonly loop: Node;
  /** Each pass of its test. */
  readonly turns: readonly Turn[];
  /** The sites that were passed in the loop's own call. */
  readonly passed: ReadonlySet<Site>;
}

const LEAST_TURNS = 4;

export function turningIn(record: RunRecord): Turning | undefined {
  let [step, depth, lowest] = [0, 0, 0];
  let passes: (Turn & { site: Site })[] = [];
  record.replay({
    passed(site, values = new Map()) {
      if (site.kind === 'entry') depth++;
      if (depth === lowest) passes.push({ site, step, values });
      step++;
    },
    left() {
      if (--depth < lowest) [lowest, passes] = [depth, []];
    },
  });
  const passed = new Set(passes.map(({ site }) => site));
  const first = passes.at(0)?.site.node;
  const loop = (first ? [first, ...around(first)] : []).find(
    (outer) => is(outer, ...LOOPS) && [...passed].every(({ node }) => holds(outer, node)),
  );
  const turns = passes.filter(({ site }) => site.kind === 'test' && site.node === loop);
  return loop && turns.length >= LEAST_TURNS ? { loop, turns, passed } : undefined;
}

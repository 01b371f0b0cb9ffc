// The lines of a wrong move. The statement that writes a wrong cell is seldom the faulty one, so the
// place takes in the conditions and loops that govern it.

import type { Site } from '../../../instrument/plan';
import { isCallback } from '../../../instrument/points';
import { LOOPS, type Node, is, within } from '../../../source/node';
import type { Source } from '../../../source/source';
import type { Anatomy } from './anatomy';
import { bestOf } from './boards';
import { type Lines, blocksAround, governed, isShort, linesOfNodes, listed } from './code';

/** A statement is blamed if every wrong move runs it, and no more than this share of the right ones. */
const MOST_IN_RIGHT_MOVES = 0.35;
/** With fewer right moves than this, a share of them says nothing. */
const LEAST_RIGHT_MOVES = 5;

const NARROW_TYPE = /^(?:(?:static|unsigned|signed)\s+)*(?:short|char|byte|u?int(?:8|16)_t)\b[^{}]*$/;

/** One move of a direction. */
export interface Sample {
  readonly sites: ReadonlySet<Site>;
  readonly isRight: boolean;
  readonly merges: boolean;
  /** Some line of it moves with no merge. */
  readonly slides: boolean;
}

/** What all the wrong lines have in common. The last two lose no tile. */
export type Symptom = 'other' | 'overflows' | 'leaves-gaps' | 'merges-wrongly';

function shareOf(samples: readonly Sample[], site: Site): number {
  return samples.filter(({ sites }) => sites.has(site)).length / (samples.length || 1);
}

/** How much more often it runs in the moves that are so than in the others. */
function contrastOf(samples: readonly Sample[], site: Site, isSo: (sample: Sample) => boolean): number {
  return (
    shareOf(samples.filter(isSo), site) -
    shareOf(
      samples.filter((each) => !isSo(each)),
      site,
    )
  );
}

/**
 * `cleared` are the sites of the directions that are right. `region` is all that the move runs, the likeliest first.
 */
export function placeOfMove(
  source: Source,
  { drivers, holders }: Anatomy,
  samples: readonly Sample[],
  cleared: ReadonlySet<Site>,
  symptom: Symptom,
): { lines?: Lines; region: number[] } {
  const [wrong, right] = [
    samples.filter(({ isRight }) => !isRight),
    samples.filter(({ isRight }) => isRight),
  ];
  const run = [...new Set(wrong.flatMap(({ sites }) => [...sites]))].filter(
    ({ kind }) => kind === 'statement' || kind === 'test',
  );
  // Drills have small tiles, so they clear nothing of a fault with large ones.
  const own = run.filter((site) => symptom === 'overflows' || !cleared.has(site));
  const sites = own.length > 0 ? own : run;
  // A loop around the code of every direction is no place for the fault of one.
  const shared = new Set(
    own.length < run.length && own.length > 0 ? [...cleared].map(({ node }) => node) : [],
  );
  const isOutside = (node: Node): boolean =>
    shared.has(node) || drivers.all.has(node) || (is(node, 'function') && !isCallback(node));
  const loopsAround = ({ node }: Site): Node[] =>
    [node, ...blocksAround(node, isOutside)].filter((each) => is(each, ...LOOPS) && !isOutside(each));

  const telling = sites.filter(
    (site) =>
      right.length >= LEAST_RIGHT_MOVES &&
      shareOf(wrong, site) === 1 &&
      shareOf(right, site) <= MOST_IN_RIGHT_MOVES,
  );
  const blamed = bestOf(telling, (site) => -shareOf(right, site));
  const looped = sites.filter((site) => loopsAround(site).length > 0);
  const doing = (isSo: (sample: Sample) => boolean): Site | undefined =>
    bestOf(looped.length > 0 ? looped : sites, (site) => contrastOf(samples, site, isSo));
  const merging = doing(({ merges }) => merges);
  if (!merging) return { region: [] };

  // With no statement to blame, it is all the loops of the move that stand beside the one that merges.
  const sweep = loopsAround(merging).at(-1) ?? merging.node;
  const sweeps = sites
    .flatMap((site) => loopsAround(site).at(-1) ?? [])
    .filter(({ parent }) => parent === sweep.parent);
  const whole = linesOfNodes(source, sweep, ...sweeps);
  const names = holders.map(({ name }) => name.split('.').at(-1));
  const isNarrow = (node: Node): boolean =>
    NARROW_TYPE.test(node.text) && within(node).some(({ text }) => names.includes(text));
  const narrow = symptom === 'overflows' ? source.nodes.find(isNarrow) : undefined;
  const sliding = samples.some(({ slides }) => slides) ? doing(({ slides }) => slides) : merging;
  const worker = symptom === 'leaves-gaps' ? sliding : symptom === 'merges-wrongly' ? merging : undefined;
  const loop = worker && loopsAround(worker).at(0);
  const anchor = symptom === 'overflows' ? (narrow ?? merging.node) : blamed?.node;
  let lines = anchor ? governed(source, anchor, isOutside) : whole;
  if (!isShort(lines) && loop) lines = linesOfNodes(source, loop);
  return {
    lines,
    region: [...new Set([...listed(lines), ...listed(whole), ...[...sites, ...run].map(({ line }) => line)])],
  };
}

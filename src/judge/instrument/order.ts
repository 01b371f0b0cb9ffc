// What one run of a copy is told. Every language's runtime reads `order.txt`:
//
//   50000 1 900 6 1000000 0    steps; the window's first and last step; side; bytes; the site to tally
//   0105012                    for each site, the sum of 1 to show collections, 2 if it prints, 4 to show scalars,
//                              and 8 to show them to people, as the character so far after `0`
//   3 1 8 2                    the edits that are on, as pairs of a host and a place in it
//   12 2 board 2 _ 4           at pass 2 of site 12, the first and third items of `board` become 2 and 4

import type { Edit } from './edit';
import type { Site } from './plan';

export const ORDER_FILE = 'order.txt';

/** It works only where variables are shown, and only on the items of a collection, which the record then shows. */
export interface Overwrite {
  readonly site: number;
  /** Which time that the site is passed, from 1. */
  readonly pass: number;
  readonly name: string;
  /** In the order in which the record lists them. One that is missing stays as it is. */
  readonly items: readonly (number | string | undefined)[];
}

/** A step is the passing of a site. They count from 1. */
export interface Window {
  readonly from?: number;
  readonly to?: number;
  /** The window closes once this much has been written, and the program runs on. */
  readonly bytes: number;
  /** A level of a collection is cut to `side` items, a lone level to `side`², and the outermost of three to 12. */
  readonly side: number;
  /** By default, variables are shown at points. */
  readonly shows?: (site: Site) => boolean;
  readonly showsScalars?: boolean;
  /** For the debugger. It brings the two events that record.ts marks so. */
  readonly isForPeople?: boolean;
  readonly notesPrints?: boolean;
  readonly overwrites?: readonly Overwrite[];
}

export interface Order {
  /** The run ends when it has taken more, and gives up its record. */
  readonly steps: number;
  /** Without one, a run only counts. */
  readonly window?: Window;
  /** A site whose passes are also counted by how many calls are under way. */
  readonly tallied?: number;
  readonly edits?: readonly Edit[];
}

export function writeOrder(
  { steps, window, tallied = 0 }: Order,
  sites: readonly Site[],
  picks: readonly number[],
): string {
  const { from = 1, to = steps, side = 0, bytes = 0, overwrites = [] } = window ?? { from: 0, to: 0 };
  const showing = 1 + (window?.showsScalars ? 4 : 0) + (window?.isForPeople ? 8 : 0);
  const flagsOf = (site: Site): number =>
    ((window?.shows?.(site) ?? site.isPoint) ? showing : 0) + (window?.notesPrints && site.prints ? 2 : 0);
  return [
    [steps, from, to, side, bytes, tallied].join(' '),
    sites.map((site) => String.fromCharCode(0x30 + flagsOf(site))).join(''),
    picks.join(' '),
    ...overwrites.map(({ site, pass, name, items }) =>
      [site, pass, name, ...items.map((item) => item ?? '_')].join(' '),
    ),
    '',
  ].join('\n');
}

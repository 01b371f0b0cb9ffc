// 2048: wrong ways to push one line.

import type { Direction } from '../../../core/tiles/board';
import type { MistakeId } from '../../../shared/diagnosis';
import { type LineRule, RIGHT_RULE } from './graph';

function chainMerge(cascades: boolean): LineRule {
  return (line) => {
    const tiles: number[] = [];
    for (let tile of line.filter(Boolean)) {
      for (let merges = 0; tiles.at(-1) === tile && (cascades || merges === 0); merges++)
        tile += tiles.pop() ?? 0;
      tiles.push(tile);
    }
    return tiles;
  };
}

const fullCollapse: LineRule = (line, direction) => {
  const pushed = RIGHT_RULE(line, direction);
  return pushed.length === line.length ? pushed : fullCollapse(pushed, direction);
};

/** A gap is pushed as a tile that equals nothing, and then taken out. */
const noMergeAcrossGap: LineRule = (line, direction) =>
  RIGHT_RULE(
    line.map((tile, place) => tile || -1 - place),
    direction,
  ).filter((tile) => tile > 0);

const fixedPairs: LineRule = (line) =>
  line
    .filter(Boolean)
    .flatMap((tile, place, tiles) => (tile !== tiles[place ^ 1] ? [tile] : place % 2 ? [] : [2 * tile]));

export const fromFarEnd: LineRule = (line, direction) => RIGHT_RULE([...line].reverse(), direction).reverse();

/** Programs often write each direction out, and get only some of them wrong. */
export function onlyIn(directions: readonly Direction[], rule: LineRule): LineRule {
  return (line, direction) => (directions.includes(direction) ? rule : RIGHT_RULE)(line, direction);
}

export const WRONG_RULES: readonly { readonly mistake: MistakeId; readonly rule: LineRule }[] = [
  { mistake: 'chain-merge', rule: chainMerge(false) },
  { mistake: 'chain-merge', rule: chainMerge(true) },
  { mistake: 'full-collapse', rule: fullCollapse },
  { mistake: 'no-merge-across-gap', rule: noMergeAcrossGap },
  { mistake: 'fixed-pairs', rule: fixedPairs },
  { mistake: 'merge-from-far-end', rule: fromFarEnd },
];

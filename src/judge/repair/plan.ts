// The order in which edits are tried, and how they are shared out among builds.

import type { Edit } from '../instrument/edit';

/** How many times its cost an edit counts for: 1 on the region's first line, up to these. */
const WEIGHT = { regionsEnd: 1.5, outside: 3 };
/** A Java method holds 64 KB, and a larger copy is slower to build and to load. */
const MOST_CHARACTERS = 50_000;
const SWITCH_CHARACTERS = 25;
/** So many edits that need a build of their own come after each batch. */
const LONERS_IN_A_ROW = 3;
/** Those this plain come before any: they are rare, and change declarations, which no region holds. */
const PLAIN_COST = 2;

export function likeliestFirst(edits: readonly Edit[], region: readonly number[]): Edit[] {
  const weightOf = ({ line, cost }: Edit): number => {
    const rank = region.indexOf(line);
    return cost * (rank < 0 ? WEIGHT.outside : 1 + ((WEIGHT.regionsEnd - 1) * rank) / region.length);
  };
  return [...edits].sort((a, b) => weightOf(a) - weightOf(b));
}

/** For a compiled language. */
export function batchesOf(edits: readonly Edit[]): Edit[][] {
  const batches: Edit[][] = [];
  let room = 0;
  for (const edit of edits) {
    if (!edit.host) continue;
    if (room <= 0) {
      batches.push([]);
      room = MOST_CHARACTERS;
    }
    batches[batches.length - 1].push(edit);
    room -= SWITCH_CHARACTERS + edit.host.to - edit.host.from + edit.text.length;
  }
  const hostless = edits.filter(({ host }) => !host);
  const early = hostless.filter(({ cost }) => cost <= PLAIN_COST).slice(0, LONERS_IN_A_ROW);
  const loners = hostless.filter((edit) => !early.includes(edit)).map((edit) => [edit]);
  const later = batches.flatMap((batch) => [batch, ...loners.splice(0, LONERS_IN_A_ROW)]);
  return [...early.map((edit) => [edit]), ...later, ...loners];
}

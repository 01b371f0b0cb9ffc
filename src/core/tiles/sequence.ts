import { DIRECTIONS, type Direction } from './board';

const SPELLINGS: Record<Direction, RegExp> = {
  L: /^(?:left|l|←|⬅|좌|왼쪽?)$/i,
  R: /^(?:right|r|→|➡|우|오른쪽?)$/i,
  U: /^(?:up|u|↑|⬆|상|위쪽?)$/i,
  D: /^(?:down|d|↓|⬇|하|아래쪽?)$/i,
};
const WORD = /left|right|up|down|왼쪽?|오른쪽?|위쪽?|아래쪽?|->|[^\s,;>'"[\]\p{Mn}-]/giu;

export type Sequence =
  { readonly moves: readonly Direction[] } | { readonly unknown: string; readonly place: number };

/** Reads `LUUR`, `← ↑ ↑ →`, `좌상상우` or the words, with any commas or `->` between them. */
export function readSequence(text: string): Sequence {
  const moves: Direction[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const direction = DIRECTIONS.find((candidate) => SPELLINGS[candidate].test(word));
    if (direction) moves.push(direction);
    else if (word !== '->') return { unknown: word, place: index + 1 };
  }
  return { moves };
}

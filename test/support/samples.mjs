// Inputs that several suites share. Unit tests hold their answers to the plain references.

/** 64 in five moves, and 128 in ten. */
export const BOARD = '4\n32 8 8 4\n4 8 0 4\n16 8 4 32\n16 8 0 2\n';
export const BOARD_ROWS = BOARD.trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split(' ').map(Number));

/** Scores 13. */
export const FOUR_GEARS = '10110010\n01011100\n11000110\n00101011\n5\n2 1\n4 -1\n1 1\n3 -1\n2 -1\n';

export function boardText(size, tileAt) {
  const row = (r) => Array.from({ length: size }, (_, c) => tileAt(r, c)).join(' ');
  return `${size}\n${Array.from({ length: size }, (_, r) => row(r)).join('\n')}\n`;
}

/** At 30 moves the search runs for far longer than any test. */
export const ENDLESS_BOARD = boardText(
  20,
  (r, c) => 2 ** (1 + (((r * r * 7 + c * c * 3 + r * c + c) % 11) % 10)),
);

/** Every turn moves the whole train. */
export function longTrain(gears, turns) {
  const lines = [
    gears,
    ...Array.from({ length: gears }, (_, gear) => (gear % 2 ? '01010101' : '10101010')),
    turns,
    ...Array.from({ length: turns }, (_, turn) => `${((turn * 37) % gears) + 1} ${turn % 3 ? 1 : -1}`),
  ];
  return `${lines.join('\n')}\n`;
}

// Files of several cases, written without the product's help. A case is its `head`, by which it
// differs from every other, and its `last` line, which an edit changes.

const rowOf = (n) => [n % 9, Math.floor(n / 9), 0].map((rank) => 2 ** (rank + 1)).join(' ');
const rows = (board) => board.map((row) => `${row.join(' ')}\n`).join('');
const filled = (size) => (n) => Array.from({ length: size }, () => Array(size).fill(2 ** (n + 1)));
const teeth = (n) => `${[...n.toString(2).padStart(8, '0')].join(' ')}\n`;

const oneByOne = (writeAnswer) => ({
  text: (cases) =>
    cases.map(({ head, last, stated }) => `${head}${last}\n${stated ? writeAnswer(stated) : ''}`).join('\n'),
});

/** The output comes after the whole input, and has every case's answer or none. */
function batch(writeAnswer, otherwise) {
  const statedOf = ({ stated }, cases) =>
    cases.some((each) => each.stated) ? (stated ?? otherwise) : undefined;
  const text = (cases) => {
    const input = cases.map(({ head, last }) => `${head}${last}\n`);
    const answers = cases.map((each) => statedOf(each, cases));
    const output = answers.map((answer, index) => (answer ? `#${index + 1}${writeAnswer(answer)}` : ''));
    return cases.length === 0 ? '' : [`${cases.length}\n`, ...input, ...output].join('');
  };
  return { statedOf, text };
}

const BOARD_ENDINGS = { endings: ['0 0 2', '0 0 4', '8 0 4', '512 0 512'], damaged: '0 0' };

export const FORMATS = {
  boards: {
    runs: 300,
    problems: [12094, 12100],
    head: (n) => `3\n${rowOf(n)}\n${rowOf(n)}\n`,
    answer: (n) => 2 ** (5 + n),
    ...BOARD_ENDINGS,
    ...oneByOne((answer) => `=> ${answer}\n`),
  },
  'one input of many moves': {
    problems: ['swea-6109', 12209],
    // Neighbours differ in nothing but their move.
    head: (n) => `3 ${['left', 'right', 'up', 'down'][n % 4]}\n${rowOf(n >> 2)}\n${rowOf(n >> 2)}\n`,
    answer: filled(3),
    ...BOARD_ENDINGS,
    ...batch((board) => `\n${rows(board)}`, filled(3)(8)),
  },
  'one input of many trains': {
    problems: ['swea-4013'],
    head: (n) => `1\n${teeth(n).repeat(4)}`,
    endings: ['1 1', '2 -1', '3 1', '4 -1'],
    damaged: '5 1',
    answer: (n) => n + 1,
    ...batch((score) => ` ${score}\n`, 15),
  },
  'boards with a move under each': {
    problems: ['kattis-2048'],
    head: (n) => `${rowOf(n)} 0\n`.repeat(4),
    endings: ['0', '1', '2', '3'],
    answer: filled(4),
    ...oneByOne((board) => `Output\n${rows(board)}`),
  },
};

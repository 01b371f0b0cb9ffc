import { type Idioms, untypedCopies } from '../../source/idioms';
import { argumentsOf, is, isBinary, isCall, itemsOf } from '../../source/node';

export const PYTHON_IDIOMS: Idioms = {
  length: ({ text }) => `len(${text})`,
  clear({ name: { text: name }, rank, element }) {
    const zeros = (row: string): string => `[${element === 'boolean' ? 'False' : '0'}] * len(${row})`;
    return `${name}[:] = ${rank === 1 ? zeros(name) : `[${zeros('row')} for row in ${name}]`}`;
  },
  copies: untypedCopies((array) => [`[row[:] for row in ${array}]`, `${array}[:]`]),
  *traps(node) {
    const [left, operator, right] = node.parts;
    if (isBinary(node, 'is', 'is not')) yield [operator, operator.text === 'is' ? '==' : '!=', 1, 'identity'];
    const rows = isBinary(node, '*') && is(left, 'list') ? itemsOf(left) : [];
    if (rows.length === 1 && rows[0].text.startsWith('['))
      yield [node, `[${rows[0].text} for _ in range(${right.text})]`, 2, 'shared-rows'];
    if (!isCall(node, 'max') || argumentsOf(node).length !== 1) return;
    const [board] = argumentsOf(node);
    yield [
      board,
      `map(max, ${isCall(board, 'max') ? board.parts[1].text.slice(1, -1) : board.text})`,
      2,
      'max-of-rows',
    ];
  },
};

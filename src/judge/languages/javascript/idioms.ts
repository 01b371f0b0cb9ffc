import { type Idioms, comparesObjects, untypedCopies } from '../../source/idioms';
import { argumentsOf, is, isBinary, isCall, sibling, tight } from '../../source/node';

export const JAVASCRIPT_IDIOMS: Idioms = {
  length: ({ text }) => `${text}.length`,
  clear({ name, rank, element }) {
    const fill = `fill(${element === 'boolean' ? 'false' : '0'})`;
    return rank === 1 ? `${name.text}.${fill}` : `${name.text}.forEach((row) => row.${fill})`;
  },
  copies: untypedCopies((array) => [`${array}.map((row) => [...row])`, `[...${array}]`]),
  *traps(node, types) {
    const [left, operator, right] = node.parts;
    if (isBinary(node, '===', '!==')) yield [operator, operator.text.slice(0, 2), 3, 'text-or-number'];
    if (comparesObjects(node, types) && !is(right, 'string'))
      yield [node, `String(${left.text}) ${operator.text} String(${right.text})`, 3, 'identity'];
    if (!is(node, 'call')) return;

    const [list, items] = [node.parts[1], argumentsOf(node)];
    if (isCall(node, 'fill') && items.length && !is(items[0], 'number', 'boolean', 'unary'))
      yield [list, `().map(() => ${items[0].text})`, 2, 'shared-rows'];
    if (isCall(node, 'sort') && !items.length)
      for (const order of ['a - b', 'b - a']) yield [list, `((a, b) => ${order})`, 2, 'sorts-as-text'];
    for (const item of isCall(node, 'max') ? items : [])
      if (sibling(item, -1)?.text === '...') yield [item, `${tight(item)}.flat()`, 2, 'max-of-rows'];
      else if (types.shapeOf(item).rank) yield [item, `...${tight(item)}.flat()`, 2, 'operator'];
  },
};

import { type Idioms, comparesObjects } from '../../source/idioms';
import { tight } from '../../source/node';

export const JAVA_IDIOMS: Idioms = {
  length: ({ text }) => `${text}.length`,
  clear({ name, rank, element, type }) {
    const fill = (row: string): string =>
      `java.util.Arrays.fill(${row}, ${element === 'boolean' ? 'false' : '0'})`;
    if (rank === 1) return fill(name.text);
    return rank === 2 ? `for (${type.slice(0, -2)} cells : ${name.text}) ${fill('cells')}` : undefined;
  },
  copies(array, types) {
    const { rank, element } = types.shapeOf(array);
    const type = types.named(array)?.type ?? `${element === 'number' ? 'int' : element}[][]`;
    if (rank === 2)
      return [
        `java.util.Arrays.stream(${tight(array)}).map(${type.slice(0, -2)}::clone).toArray(${type}::new)`,
      ];
    return rank === 1 ? [`${tight(array)}.clone()`] : [];
  },
  *traps(node, types) {
    const [left, operator, right] = node.parts;
    if (!comparesObjects(node, types) || right.text.startsWith("'")) return;
    const equals = `java.util.Objects.${types.shapeOf(left).rank ? 'deepEquals' : 'equals'}`;
    yield [node, `${operator.text === '!=' ? '!' : ''}${equals}(${left.text}, ${right.text})`, 2, 'identity'];
  },
};

import { parser } from '@lezer/java';
import { LIKE_C, type Syntax } from '../../source/syntax';
import { insertion } from '../../source/text';
import { JAVA_IDIOMS } from './idioms';

const HEADER = /^(?:[\s;]|\/\/.*|\/\*[^]*?\*\/|(?:package|import)\b[^;]*;)*/;
const INSIDE_CLOSING_BRACKETS = />(?=>)(?<=[A-Z]\w*<[\w\s,.?[\]<>]*<[\w\s,.?[\]<>]*)/g;

export const JAVA_SYNTAX: Syntax = {
  ...LIKE_C,
  parser,
  // The grammar has no methods outside a class, which Java 21 allows, and may take a type's `>>` for a shift.
  standIn: (text) => ({
    text,
    patches: [
      insertion(HEADER.exec(text)?.[0].length ?? 0, '\nclass _{'),
      ...[...text.matchAll(INSIDE_CLOSING_BRACKETS)].map(({ index }) => insertion(index + 1, ' ')),
      insertion(text.length, '\n}'),
    ],
  }),
  checksFlow: true,
  repeatsTypes: true,
  idioms: JAVA_IDIOMS,
  twins: [
    'min max',
    'addFirst addLast',
    'offerFirst offerLast',
    'pollFirst pollLast peekFirst peekLast',
    'removeFirst removeLast getFirst getLast',
    'poll peek',
    'pop peek',
  ],
};

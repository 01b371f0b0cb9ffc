import type { Idioms } from '../../source/idioms';

const SHOWS_MEMSET = /^(?:mem(?:set|cpy)|<(?:cstring|string\.h|memory\.h|bits\/stdc\+\+\.h)>)$/;

export const C_IDIOMS: Idioms = {
  length: (array, types) => (types.named(array)?.type.endsWith('>') ? `${array.text}.size()` : undefined),
  clear({ name }, nodes) {
    const memset = nodes.some(({ text }) => SHOWS_MEMSET.test(text)) ? 'memset' : '__builtin_memset';
    return `${memset}(${name.text}, 0, sizeof(${name.text}))`;
  },
};

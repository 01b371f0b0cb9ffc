import { parser } from '@lezer/cpp';
import { LIKE_C, type Syntax } from '../../source/syntax';
import { standInFor } from './stand-ins';

export const C_SYNTAX: Syntax = {
  ...LIKE_C,
  id: 'c',
  parser,
  standIn: (text) => standInFor(text, true),
  true: '1',
  false: '0',
  max: (a, b) => `${a} > ${b} ? ${a} : ${b}`,
  twins: ['memcpy memmove'],
};

export const CPP_SYNTAX: Syntax = {
  ...C_SYNTAX,
  id: 'cpp',
  standIn: (text) => standInFor(text, false),
  true: 'true',
  false: 'false',
  twins: [
    'min max',
    'min_element max_element',
    'front back',
    'push_front push_back',
    'pop_front pop_back',
    'first second',
    ...C_SYNTAX.twins,
  ],
};

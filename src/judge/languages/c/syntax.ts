import { parser } from '@lezer/cpp';
import { LIKE_C, type Syntax } from '../../source/syntax';
import { C_IDIOMS } from './idioms';
import { standInFor } from './stand-ins';

export const C_SYNTAX: Syntax = {
  ...LIKE_C,
  parser,
  standIn: (text) => standInFor(text, true),
  declaresFirst: true,
  hasGoto: true,
  hasCharArrays: true,
  needsConstantGlobals: true,
  true: '1',
  false: '0',
  max: (a, b) => `${a} > ${b} ? ${a} : ${b}`,
  twins: ['memcpy memmove'],
  idioms: C_IDIOMS,
};

export const CPP_SYNTAX: Syntax = {
  ...C_SYNTAX,
  standIn: (text) => standInFor(text, false),
  hasReferences: true,
  needsConstantGlobals: false,
  true: 'true',
  false: 'false',
  max: (a, b, callsMax) => (callsMax ? `max(${a}, ${b})` : C_SYNTAX.max(a, b, false)),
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

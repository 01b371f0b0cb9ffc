import { parser } from '@lezer/python';
import { PYTHON_LEVELS } from '../../source/precedence';
import type { Syntax } from '../../source/syntax';

export const PYTHON_SYNTAX: Syntax = {
  id: 'python',
  parser,
  levels: PYTHON_LEVELS,
  hasBraces: false,
  isTyped: false,
  and: 'and',
  or: 'or',
  not: 'not ',
  equals: '==',
  differs: '!=',
  divide: '//',
  true: 'True',
  false: 'False',
  max: (a, b) => `max(${a}, ${b})`,
  twins: ['min max sum', 'pop popleft', 'append appendleft', 'append extend', 'any all', 'copy deepcopy'],
};

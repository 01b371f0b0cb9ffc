import { parser } from '@lezer/python';
import { PYTHON_LEVELS } from '../../source/precedence';
import type { Syntax } from '../../source/syntax';
import { PYTHON_IDIOMS } from './idioms';

export const PYTHON_SYNTAX: Syntax = {
  parser,
  levels: PYTHON_LEVELS,
  hasBraces: false,
  isTyped: false,
  hasRanges: true,
  wrapsRemainders: true,
  and: 'and',
  or: 'or',
  not: 'not ',
  equals: '==',
  differs: '!=',
  divide: '//',
  true: 'True',
  false: 'False',
  max: (a, b) => `max(${a}, ${b})`,
  falseFriends: { '/': '//', '/=': '//=', '^': '**' },
  idioms: PYTHON_IDIOMS,
  twins: ['min max sum', 'pop popleft', 'append appendleft', 'append extend', 'any all', 'copy deepcopy'],
};

import { parser } from '@lezer/javascript';
import { LIKE_C, type Syntax } from '../../source/syntax';

export const JAVASCRIPT_SYNTAX: Syntax = {
  ...LIKE_C,
  id: 'javascript',
  parser,
  isTyped: false,
  equals: '===',
  differs: '!==',
  twins: ['min max', 'push unshift', 'pop shift', 'slice splice', 'some every', 'floor ceil', 'map forEach'],
};

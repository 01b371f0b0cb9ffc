import { parser } from '@lezer/javascript';
import { LIKE_C, type Syntax } from '../../source/syntax';
import { JAVASCRIPT_IDIOMS } from './idioms';

export const JAVASCRIPT_SYNTAX: Syntax = {
  ...LIKE_C,
  parser,
  isTyped: false,
  hasShallowConstants: true,
  equals: '===',
  differs: '!==',
  idioms: JAVASCRIPT_IDIOMS,
  twins: ['min max', 'push unshift', 'pop shift', 'slice splice', 'some every', 'floor ceil', 'map forEach'],
};

// What differs between the languages, once their trees have one shape.

import type { Tree } from '@lezer/common';
import { C_LEVELS, PYTHON_LEVELS, type Levels } from './syntax/precedence';

export interface Dialect {
  readonly id: 'c' | 'cpp' | 'java' | 'python' | 'javascript';
  readonly parse: (source: string) => Promise<Tree>;
  readonly levels: Levels;
  readonly hasBraces: boolean;
  readonly isTyped: boolean;
  readonly and: string;
  readonly or: string;
  readonly not: string;
  readonly equals: string;
  readonly differs: string;
  readonly divide: string;
  readonly true: string;
  readonly false: string;
  readonly max: (a: string, b: string) => string;
  /** Groups of functions or methods, of which any compiles in another's place. */
  readonly twins: readonly string[];
}

const C: Dialect = {
  id: 'c',
  parse: async (source) => (await import('./syntax/c-spelling')).parseC(source),
  levels: C_LEVELS,
  hasBraces: true,
  isTyped: true,
  and: '&&',
  or: '||',
  not: '!',
  equals: '==',
  differs: '!=',
  divide: '/',
  true: '1',
  false: '0',
  max: (a, b) => `${a} > ${b} ? ${a} : ${b}`,
  twins: ['memcpy memmove'],
};

const CPP: Dialect = {
  ...C,
  id: 'cpp',
  true: 'true',
  false: 'false',
  twins: [
    'min max',
    'min_element max_element',
    'front back',
    'push_front push_back',
    'pop_front pop_back',
    'first second',
    ...C.twins,
  ],
};

const JAVA: Dialect = {
  ...CPP,
  id: 'java',
  parse: async (source) => (await import('@lezer/java')).parser.parse(source),
  max: (a, b) => `Math.max(${a}, ${b})`,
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

const JAVASCRIPT: Dialect = {
  ...JAVA,
  id: 'javascript',
  parse: async (source) => (await import('@lezer/javascript')).parser.parse(source),
  isTyped: false,
  equals: '===',
  differs: '!==',
  twins: ['min max', 'push unshift', 'pop shift', 'slice splice', 'some every', 'floor ceil', 'map forEach'],
};

const PYTHON: Dialect = {
  id: 'python',
  parse: async (source) => (await import('@lezer/python')).parser.parse(source),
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

export const DIALECTS: readonly Dialect[] = [C, CPP, JAVA, JAVASCRIPT, PYTHON];

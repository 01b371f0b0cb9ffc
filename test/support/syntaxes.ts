import { CPP_SYNTAX, C_SYNTAX } from '../../src/judge/languages/c/syntax';
import { JAVA_SYNTAX } from '../../src/judge/languages/java/syntax';
import { JAVASCRIPT_SYNTAX } from '../../src/judge/languages/javascript/syntax';
import { PYTHON_SYNTAX } from '../../src/judge/languages/python/syntax';

export const SYNTAXES = {
  c: C_SYNTAX,
  cpp: CPP_SYNTAX,
  java: JAVA_SYNTAX,
  javascript: JAVASCRIPT_SYNTAX,
  python: PYTHON_SYNTAX,
};

import { runSuite } from '../support/suite';

export const run = () =>
  runSuite(__dirname, [
    'solve.test.js',
    'documents.test.js',
    'faults.test.js',
    'judge.test.js',
    'fix.test.js',
    'testing.test.js',
  ]);

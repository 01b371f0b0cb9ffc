import assert from 'node:assert/strict';
import { useCli } from '../support/cli';
import { BOARD } from '../support/samples.mjs';

describe('the command line on Korean Windows', () => {
  const { cli, file } = useCli();

  it('speaks Korean with no variable set', () =>
    assert.match(cli('--help', '', { locale: {} }).stdout, /^사용법:/));

  it('expands wildcards with backslashes, in either case', () => {
    file('민수/1.IN', BOARD);
    assert.equal(cli('solve *\\*.in').stdout, '128\n');
  });
});

import assert from 'node:assert/strict';
import path from 'node:path';
import { useCli } from '../support/cli';
import { BOARD, FOUR_GEARS } from '../support/samples.mjs';

describe('solve on several files', () => {
  const { cli, file } = useCli();
  const answersOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map(({ file, answer }) => [file.replaceAll(path.sep, '/'), answer]);

  it('heads each file’s answers with its name, and goes on after a bad one', () => {
    assert.deepEqual(cli(`solve ${file('a.txt', BOARD)} nowhere.txt -`, FOUR_GEARS), {
      status: 2,
      stdout: '==> a.txt <==\n128\n\n==> <stdin> <==\n13\n',
      stderr: 'slide-and-spin: nowhere.txt: no such file\n',
    });
  });

  it('takes a folder’s inputs in order, each for its own problem, and counts what it passes over', () => {
    for (const name of ['12100/10.in', '12100/2.in', 'notes.md', '.git/1.in', 'node_modules/1.in'])
      file(`week/${name}`, BOARD);
    file('week/12100/2.out', '64\n');
    file('week/12100/a.py', 'rows = """2\n2 2\n2\n"""\n');
    file('week/todo.txt', 'nothing yet\n');
    const run = cli('solve --json week');
    assert.deepEqual(answersOf(run), [
      ['week/12100/2.in', 64],
      ['week/12100/10.in', 64],
      ['week/notes.md', 128],
    ]);
    assert.deepEqual(
      [run.status, run.stderr],
      [0, 'Inputs: 3. Passed over: 1 with expected output, 2 with no case to solve.\n'],
    );
  });

  it('reports a damaged input in a folder', () => {
    file('1.in', '2\n2 2\n2\n');
    file('2.in', BOARD);
    const run = cli('solve --json .');
    assert.deepEqual(
      [run.status, answersOf(run), run.stderr],
      [2, [['2.in', 128]], '1.in:3:1: row 2 has 1 number; N is 2\n'],
    );
  });

  it('expands the wildcards that Windows’ shells leave', () => {
    for (const name of ['a (1)/1.in', 'b/1.in', 'b/1.txt', 'b/1xin']) file(name, FOUR_GEARS);
    assert.deepEqual(answersOf(cli('solve --json */?.in')), [
      ['a (1)/1.in', 13],
      ['b/1.in', 13],
    ]);
  });

  it('warns of a wrong expected output, and still exits with 0', () => {
    file('1.out', '\n64\n');
    const { status, stdout, stderr } = cli(`solve ${file('1.in', BOARD)}`);
    assert.deepEqual([status, stdout], [0, '128\n']);
    assert.match(stderr, /^1\.out:2:1: warning: .*“128”, not “64”.*output of 2048 Easy.*\n$/);
    assert.equal(cli('solve --problem 12100 --moves 0 1.in').stderr, '');
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { useCli } from '../support/cli';
import { BOARD, FOUR_GEARS } from '../support/samples.mjs';

describe('the command line', () => {
  const { cli, file } = useCli();

  it('prints one answer a case, and nothing else', () => {
    assert.deepEqual(cli('solve', BOARD + FOUR_GEARS), { status: 0, stdout: '128\n13\n', stderr: '' });
  });

  it('takes the problem from the flag, then from the file’s name', () => {
    const name = file('12100.txt', BOARD);
    assert.deepEqual(
      [`solve ${name}`, `solve --problem 12094 ${name}`, `solve --moves 0 ${name}`].map(
        (args) => cli(args).stdout,
      ),
      ['64\n', '128\n', '32\n'],
    );
  });

  it('prints the documented JSON keys', () => {
    const { searchMs, boardsVisited, moves, ...rest } = JSON.parse(
      cli('solve --json --problem 12100', `${BOARD}=> 64`).stdout,
    );
    assert.deepEqual(rest, { problem: 12100, answer: 64, stated: 64, bestByMoves: [32, 32, 32, 64, 64, 64] });
    assert.match(moves, /^[LRUD]{3}$/);
    assert.ok(searchMs > 0 && boardsVisited > 0);
    assert.deepEqual(JSON.parse(cli('solve --json', FOUR_GEARS).stdout), {
      problem: 14891,
      answer: 13,
      stated: null,
    });
  });

  it('names the place of an error and still answers the good cases', () => {
    assert.deepEqual(cli(`solve ${file('bad.txt', `2\n2 2\n2 2 2\n\n${BOARD}`)}`), {
      status: 2,
      stdout: '128\n',
      stderr: 'bad.txt:3:5: row 2 has 3 numbers; N is 2\n',
    });
  });

  it('warns of a wrong stated answer', () => {
    assert.equal(
      cli('solve', `${BOARD}답: 64`).stderr,
      '<stdin>:6:4: warning: the stated answer is 64, but the answer is 128 (it is right for --problem 12100)\n',
    );
  });

  it('prints what another judge expects, with each case under its own number', () => {
    const input = '3\n1 up\n2\n2 lfet\n2 2\n2 2\n2 right\n2 2\n0 4\n';
    assert.deepEqual(cli('solve --problem 12208', input), {
      status: 2,
      stdout: 'Case #1:\n2\nCase #3:\n0 4\n0 4\n',
      stderr: '<stdin>:4:3: “lfet” is not a direction; use one of left, right, up, down\n',
    });
  });

  it('gives a board as JSON, and names the first wrong cell of a stated one', () => {
    const { stdout, stderr } = cli('solve --json', '1\n2 left\n2 2\n0 4\n#1\n4 0\n0 4\n');
    assert.equal(stdout, '{"problem":"swea-6109","answer":4,"stated":[[4,0],[0,4]],"board":[[4,0],[4,0]]}\n');
    assert.match(
      stderr,
      /^<stdin>:6:1: warning: the stated board is wrong.+Row 2, column 1 should be 4, not 0/,
    );
  });

  it('makes a tile of 2^31', () => {
    const rows = (row) => `${row}\n`.repeat(8);
    const { stdout, stderr } = cli('solve', `${rows('1073741824 0 0 0 0 0 0 1073741824')}L`);
    assert.deepEqual([stdout, stderr], [rows('2147483648 0 0 0 0 0 0 0'), '']);
  });

  it('passes over the other puzzle, and fails if nothing is left', () => {
    const mixed = cli('solve --problem 14891', BOARD + FOUR_GEARS);
    assert.deepEqual([mixed.status, mixed.stdout], [0, '13\n']);
    assert.match(mixed.stderr, /^<stdin>:1:1: warning: passed over/);
    assert.equal(cli('solve --problem 14891', BOARD).status, 2);
  });

  it('scores four gears as the problem asked for, with a warning', () => {
    const { stdout, stderr } = cli('solve --problem 15662', FOUR_GEARS);
    assert.equal(stdout, '3\n');
    assert.match(stderr, /laid out for problem 14891/);
  });

  for (const args of [
    'solve --moves 31',
    'solve --problem 1',
    'solve nowhere.txt',
    'solve .',
    'solve --moves',
    'solve --problem --json',
    'solve --json=yes',
    'solve --lang fr',
    'solve --time-scale 2',
    'solve --fast',
    'spin',
    'judge',
  ]) {
    it(`refuses "${args}" in one line`, () => {
      const { status, stdout, stderr } = cli(args, BOARD);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /^slide-and-spin: .+\n$/);
    });
  }

  it('has --help and --version', () => {
    assert.match(cli('--help').stdout, /^Usage:/);
    assert.equal(cli('--version').stdout.trim(), JSON.parse(fs.readFileSync('package.json', 'utf8')).version);
  });
});

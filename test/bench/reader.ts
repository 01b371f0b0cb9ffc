// Reading time against size. If it is linear, eight times the text takes about eight times as long.
import fs from 'node:fs';
import { readCases } from '../../src/core/input/read';
import { LIMITS } from '../../src/core/limits';
import { BOARD, longTrain } from '../support/samples.mjs';
import { medianOf, rounded, timed } from './measure.mjs';

const program = fs.readFileSync('test/solutions/tiles.c', 'utf8');
const UNITS = {
  'long trains': longTrain(10_000, 10_000),
  'source code': program,
  'one endless line': '2 ',
  'only digits': '1',
  'only spaces': ' ',
  'one number a line': '7\n',
  'ones, a line each': '1\n3\n3\n',
  'rows without end': '2 2 2\n',
  'gears without end': '10101010\n',
  'unclosed comments': '/* 2 ',
  'unclosed strings': '"2\\n',
  'unclosed brackets': '[[2,',
  'quotes and marks': '> * # 1',
  'answers without end': '=> 1\n',
  'arrays on one line': '[[2,3]] x ',
  'tall arrays': '[\n2,\n',
  'quoted cells': '"2",',
  'counting lines': '1 2\n2 3 3\n3 3 3\n',
  powers: '2^',
  names: '12100 easy ',
  'zero-width spaces': '1\u200b',
};

const read = (text, runs) => medianOf(runs, () => timed(() => readCases(text, { isSource: false })).ms);
const filled = (unit, bytes) => BOARD + unit.repeat(Math.floor((bytes - BOARD.length) / unit.length));

const rows = Object.entries(UNITS).map(([name, unit]) => {
  const [small, large] = [LIMITS.textBytes / 8, LIMITS.textBytes].map((bytes) =>
    read(filled(unit, bytes), 3),
  );
  return [name, { '0.6 MB, ms': rounded(small), '5 MB, ms': rounded(large), ratio: rounded(large / small) }];
});
console.table(Object.fromEntries(rows));

const lines = program.repeat(30).split('\n').slice(0, 2000);
const source = `${lines.join('\n')}\n/*\n${BOARD}*/`;
console.table({
  'a 2,000-line source file': rounded(
    medianOf(51, () => timed(() => readCases(source, { isSource: true })).ms),
    2,
  ),
  'refusing more than 5 MB': rounded(read(' '.repeat(LIMITS.textBytes + 1), 3), 2),
  'refusing 5 MB of small cases': rounded(read(filled(BOARD, LIMITS.textBytes), 3), 2),
});

// From a solution's text to its verdict, compiling included and without looking for the line.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { judge } from '../../src/judge/jobs/judge';
import { cSolution } from '../support/solutions.mjs';
import { median, rounded } from './measure.mjs';

// With the header that most solutions include, which is most of their compiling time.
const cpp = (problem, slip) => ({
  path: 'a.cpp',
  problem,
  text: `#include <bits/stdc++.h>\n${cSolution(problem, slip)}`,
});
const python = (from, to) => ({
  path: 'a.py',
  problem: 12100,
  text: fs.readFileSync('test/solutions/easy.py', 'utf8').replace(from, to),
});

const GROUPS = {
  'wrong C++': [
    cpp(12094, 'chain-merge'),
    cpp(12094, 'per-depth-record'),
    cpp(12100, 'never-repeats-direction'),
    cpp(12100, 'last-line-skipped'),
    cpp(14891, 'turned-while-spreading'),
    cpp(15662, 'stale-plan'),
    cpp(15662, 'two-hops'),
  ],
  'wrong Python': [
    python(', 5))', ', 4))'),
    python(', 5))', ', 6))'),
    python('if tiles and', 'while tiles and'),
    python('row if tile]', 'row]'),
    python('range(4 if', 'range(2 if'),
  ],
  'right C++': [12094, 12100, 14891, 15662].map((problem) => cpp(problem)),
};

async function timesOf(request, expected) {
  const started = performance.now();
  const seconds = () => (performance.now() - started) / 1000;
  let shrunk;
  const { verdict } = await judge(
    { ...request, locates: false },
    {
      signal: new AbortController().signal,
      onEvent: ({ phase }) => (shrunk ??= phase === 'explaining' ? seconds() : undefined),
    },
  );
  assert.equal(verdict, expected);
  return { shrunk, judged: seconds() };
}

async function main() {
  const rows = {};
  for (const [group, requests] of Object.entries(GROUPS)) {
    const isWrong = group.startsWith('wrong');
    const times = [];
    for (const request of requests) times.push(await timesOf(request, isWrong ? 'wrong-answer' : 'accepted'));
    const judged = times.map((each) => each.judged);
    rows[group] = {
      programs: times.length,
      ...(isWrong && { 'counterexample, median s': rounded(median(times.map(({ shrunk }) => shrunk))) }),
      'verdict, median s': rounded(median(judged)),
      'slowest s': rounded(Math.max(...judged)),
    };
  }
  console.table(rows);
}
main();

// How often the judge finds the stage, the line and a fix of a planted bug, and how soon.
//   --held-out     the bugs that nothing is tuned to, in place of the others
//   --one-move     the bugs of the one-move programs, in place of the others
//   --sample       a few of the bugs, as CI runs them: fails if a score falls below its floor
//   --only TEXT    the cases with this in their name
//   --write FILE   saves the cases as JSON lines, and judges nothing
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { judge } from '../../src/judge/jobs/judge';
import { linesOf, stageOf } from '../../src/shared/located';
import { locateCases } from '../solutions/locate/cases.mjs';
import { PUSH_CASES } from '../solutions/push/cases.mjs';
import { median } from './measure.mjs';

const { signal } = new AbortController();

/** Every language and stage, in bugs that are quick to judge. */
const SAMPLE = [
  'py-four-ways-down-stops-short',
  'py-four-variables-six-points',
  'c-border-macros-read-into-diagonal',
  'c-plan-array-last-plan-kept',
  'cpp-deque-recursion-read-backwards',
  'cpp-vector-bfs-stops-at-still-move',
  'java-sequences-never-goes-back',
  'java-gear-objects-turns-backwards',
  'js-gear-strings-sum-of-text',
];
/** What the sample scores. Raise them as the judge improves. */
const FLOORS = { stage: 8, line: 8, repair: 8 };

async function isRepaired({ file, problem, text }, { changes }) {
  const lines = text.split('\n');
  for (const change of changes) lines[change.line - 1] = change.text;
  const request = { path: file, problem, text: lines.join('\n'), locates: false };
  return (await judge(request, { signal, onEvent() {} })).verdict === 'accepted';
}

async function resultOf(planted) {
  const { file, problem, text, stage = [], lines = [] } = planted;
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  const hasLine = (report) => linesOf(report).some((line) => lines.includes(line));
  let firstShown;
  const onEvent = ({ report }) => (firstShown ??= report && hasLine(report) ? elapsed() : undefined);
  const report = await judge({ path: file, problem, text }, { signal, onEvent });
  const seconds = elapsed();

  const { verdict, diagnosis, where, fix } = report;
  const [said, repair] = [stageOf(report), fix?.mendsOnly ? undefined : fix];
  const isMended = repair !== undefined && (await isRepaired(planted, repair));
  const falsehoods = [
    verdict !== planted.verdict && `the verdict is ${verdict}`,
    planted.verdict === 'accepted' && (where ?? repair) && 'a right program is blamed',
    said && !stage.includes(said) && `says ${said}, but the fault is in ${stage}`,
    'mistake' in planted &&
      diagnosis &&
      diagnosis.mistake !== planted.mistake &&
      `names ${diagnosis.mistake}`,
    repair && !isMended && 'the repaired program is not accepted',
  ].filter(Boolean);
  return {
    ...planted,
    report,
    falsehoods,
    found: { stage: stage.includes(said), line: hasLine(report), repair: isMended },
    toLine: firstShown ?? seconds,
    seconds,
  };
}

function describeResult({ name, lines, report, seconds }) {
  const { verdict, diagnosis, fix } = report;
  const found = lines
    ? `${stageOf(report) ?? 'no stage'}, lines [${linesOf(report)}] for [${lines}]`
    : verdict;
  return `${name}: ${found}${diagnosis ? `, ${diagnosis.mistake}` : ''}${fix ? `, fix of ${fix.changes.map(({ line }) => line)}` : ''}, ${seconds.toFixed(1)} s`;
}

function describeScores(results) {
  const wrong = results.filter(({ verdict }) => verdict !== 'accepted');
  const finding = (key, among) => among.filter(({ found }) => found[key]);
  const score = (key, among) => `${key} ${finding(key, among).length} of ${among.length}`;
  const time = (key, among) => `${median(among.map((result) => result[key]))?.toFixed(1) ?? '–'} s`;
  const oneLiners = wrong.filter(({ oneLine }) => oneLine);
  return [
    `${score('stage', wrong)}, ${score('line', wrong)}, ${score('repair', oneLiners)}`,
    `false statements ${results.flatMap(({ falsehoods }) => falsehoods).length}`,
    `median ${time('toLine', finding('line', wrong))} to the line where it is found, ${time('seconds', wrong)} in all`,
  ].join('; ');
}

function scoresBelowFloor(results) {
  return Object.entries(FLOORS)
    .filter(([key, floor]) => results.filter(({ found }) => found[key]).length < floor)
    .map(([key, floor]) => `LOWER: ${key} has fallen below ${floor}`);
}

async function main() {
  const { values } = parseArgs({
    options: {
      'held-out': { type: 'boolean', default: false },
      'one-move': { type: 'boolean', default: false },
      sample: { type: 'boolean', default: false },
      only: { type: 'string', default: '' },
      write: { type: 'string' },
    },
  });
  const all = values['one-move'] ? PUSH_CASES : locateCases(values['held-out']);
  const cases = all.filter(({ name }) =>
    values.sample ? SAMPLE.includes(name) : name.includes(values.only),
  );
  if (cases.length === 0) throw new Error(`No case in this half has "${values.only}" in its name`);
  if (values.write)
    return fs.writeFileSync(values.write, cases.map((each) => `${JSON.stringify(each)}\n`).join(''));

  const results = [];
  for (const planted of cases) {
    const result = await resultOf(planted);
    results.push(result);
    console.log(describeResult(result));
    for (const falsehood of result.falsehoods) console.log(`FALSE ${result.name}: ${falsehood}`);
  }
  console.log(describeScores(results));
  const fallen = values.sample ? scoresBelowFloor(results) : [];
  for (const score of fallen) console.log(score);
  if (fallen.length > 0 || results.some(({ falsehoods }) => falsehoods.length > 0)) process.exitCode = 1;
}
main();

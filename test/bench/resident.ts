// Tests a second while testing, and the time to a verdict, for right programs, beside an earlier commit in the same run.
//   --against COMMIT   --programs FILE   (JSON lines with name, file, problem, text and verdict)
import { fork } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { kitFor } from '../../src/judge/puzzles/kits';
import { buildEarlier } from './earlier';

const { values } = parseArgs({
  options: { against: { type: 'string', default: '218fc8a' }, programs: { type: 'string' } },
});

/** The rate is that of the untimed tests. Earlier commits report `progress`, and later ones `events`. */
function measure(judge, { file, problem, text }) {
  const child = fork(judge);
  const began = { start: performance.now() };
  child.send({ type: 'judge', request: { path: file, text, problem } });
  return new Promise((resolve, reject) =>
    child.on('message', ({ progress, events = progress && [progress], report, ...rest }) => {
      if (events) return events.forEach(({ phase }) => (began[phase] ??= performance.now()));
      child.disconnect();
      if (report?.verdict !== 'accepted')
        return reject(new Error(`${file}: ${JSON.stringify(report ?? rest)}`));
      const { passed } = report;
      const untimed = passed - kitFor(problem).suite(0).timed.length;
      const seconds = (performance.now() - began.start) / 1000;
      resolve({ passed, seconds, rate: (1000 * untimed) / (began.timing - began.testing) });
    }),
  );
}

const programs = values.programs
  ? fs
      .readFileSync(values.programs, 'utf8')
      .trim()
      .split('\n')
      .map(JSON.parse)
      .filter(({ verdict }) => verdict === 'accepted')
  : [
      {
        name: 'easy.py',
        file: 'easy.py',
        problem: 12100,
        text: fs.readFileSync('test/solutions/easy.py', 'utf8'),
      },
    ];
const mean = (all) => Math.exp(all.reduce((sum, ratio) => sum + Math.log(ratio), 0) / all.length);
const describeRun = ({ passed, seconds, rate }) =>
  `${rate.toFixed(0)} a second, ${passed} tests in ${seconds.toFixed(1)} s`;

async function compare() {
  const earlier = path.join(buildEarlier(values.against), 'judge.js');
  const pairs = {};
  for (const program of programs) {
    const [before, now] = [await measure(earlier, program), await measure('dist/judge.js', program)];
    console.log(`${program.name}: ${describeRun(now)}; against ${describeRun(before)}`);
    (pairs[path.extname(program.file)] ??= []).push([before, now]);
  }
  const measures = {
    'tests a second while testing': ({ rate }) => rate,
    'tests a second of the whole judging': ({ passed, seconds }) => passed / seconds,
    'speed to the verdict': ({ seconds }) => 1 / seconds,
  };
  for (const [name, valueOf] of Object.entries(measures)) {
    const ratioOf = (ending) => mean(pairs[ending].map(([before, now]) => valueOf(now) / valueOf(before)));
    const resident = mean(['.py', '.java', '.js'].filter((ending) => pairs[ending]).map(ratioOf));
    const each = Object.keys(pairs).map((ending) => `${ending} ${ratioOf(ending).toFixed(1)}×`);
    console.log(`${name}: ${each.join(', ')}; Python, Java and Node ${resident.toFixed(1)}×`);
  }
}
void compare();

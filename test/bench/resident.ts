// Tests a second, for whole judgings of right programs, beside an earlier commit in the same run.
//   --against COMMIT   --programs FILE   (JSON lines with name, file, problem, text and verdict)
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';

const { values } = parseArgs({
  options: { against: { type: 'string', default: '218fc8a' }, programs: { type: 'string' } },
});
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

function buildEarlier() {
  const folder = path.join(scratch, 'earlier');
  fs.mkdirSync(folder);
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', values.against], { maxBuffer: 2 ** 28 }),
  });
  fs.symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'));
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder });
  return path.join(folder, 'dist/cli.js');
}

function measure(cli, { file, problem, text }) {
  const solution = path.join(fs.mkdtempSync(path.join(scratch, 'solution-')), file);
  fs.writeFileSync(solution, text);
  const started = performance.now();
  const { stdout } = spawnSync(process.execPath, [cli, 'judge', '--json', '--problem', problem, solution]);
  const seconds = (performance.now() - started) / 1000;
  const { verdict, passed } = JSON.parse(stdout);
  if (verdict !== 'accepted') throw new Error(`${file} got ${verdict} from ${cli}`);
  return { passed, seconds, rate: passed / seconds };
}

const programs = values.programs
  ? fs
      .readFileSync(values.programs, 'utf8')
      .trim()
      .split('\n')
      .map(JSON.parse)
      .filter(({ verdict }) => verdict === 'accepted')
  : [{ name: 'easy.py', file: 'easy.py', problem: 12100, text: fs.readFileSync('test/solutions/easy.py') }];
const earlier = buildEarlier();
const ratios = {};
for (const program of programs) {
  const [before, now] = [earlier, 'dist/cli.js'].map((cli) => measure(cli, program));
  const describe = ({ passed, seconds }) => `${passed} tests in ${seconds.toFixed(1)} s`;
  console.log(
    `${program.name}: ${describe(now)}, against ${describe(before)}: ${(now.rate / before.rate).toFixed(1)}×`,
  );
  (ratios[path.extname(program.file)] ??= []).push(now.rate / before.rate);
}
const mean = (all) => Math.exp(all.reduce((sum, ratio) => sum + Math.log(ratio), 0) / all.length);
for (const [ending, all] of Object.entries(ratios)) console.log(`${ending}: ${mean(all).toFixed(1)}×`);
const resident = ['.py', '.java', '.js'].flatMap((ending) => (ratios[ending] ? mean(ratios[ending]) : []));
console.log(`Python, Java and Node, geometric mean: ${mean(resident).toFixed(1)}×`);

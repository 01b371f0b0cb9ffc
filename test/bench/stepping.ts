// The debugger on a 20×20 search, without the editor: to the first stop, a step, a jump to the middle, and memory.
import fs from 'node:fs';
import { stepping } from '../support/stepping';

const STEPS = 3000;
const PROGRAMS = [
  'easy.py',
  'locate/border-macros.c',
  'locate/vector-bfs.cpp',
  'locate/sequences.java',
  'locate/readline.js',
];
const board = Array.from({ length: 20 }, (_, row) =>
  Array.from(
    { length: 20 },
    (_, column) => 2 ** (1 + ((row * row * 7 + column * column * 3 + row * column) % 10)),
  ),
);

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

async function measure(path) {
  const text = fs.readFileSync(`test/solutions/${path}`, 'utf8');
  const start = performance.now();
  const refusal = await stepping({ path, text, cases: [{ kind: 'tiles', board }] }, async ({ cursor }) => {
    const opening = performance.now() - start;
    const jump = await timed(() => cursor.goTo(cursor.steps >> 1));
    const times = [];
    while (times.length < STEPS)
      times.push(await timed(() => cursor.move({ direction: 1, deeper: 99, breakpoints: [] })));
    const slow = times.filter((ms) => ms > 50).length;
    const [median, most] = [times.sort((a, b) => a - b)[STEPS >> 1], times.at(-1)];
    const megabytes = JSON.stringify(cursor.window.packed).length / 2 ** 20;
    console.log(
      `${path}: ${cursor.steps} steps; first stop ${opening.toFixed(0)} ms; jump ${jump.toFixed(0)} ms;`,
      `step ${median.toFixed(2)} ms, with ${slow} of ${STEPS} over 50 ms and at most ${most.toFixed(0)} ms; window ${megabytes.toFixed(1)} MB`,
    );
  });
  if (refusal) throw new Error(`${path}: ${JSON.stringify(refusal)}`);
}

async function measureAll() {
  for (const path of PROGRAMS) await measure(path);
  console.log(
    `The judge's side and the editor's together took at most ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
  );
}
void measureAll();

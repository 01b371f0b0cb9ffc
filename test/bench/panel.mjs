// Times the packaged extension in the real panel.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { boardText, longTrain } from '../support/samples.mjs';
import { Editor, example, reads } from '../ui/editor.mjs';
import { median, rounded } from './measure.mjs';

const EDITOR_START_MS = 6000;
/** The editor shares the panel's process here, and is busy for a while after opening a file. */
const AFTER_SOLVING_MS = 2000;
/** The driver's own reply would take a core from the step. */
const DRIVER_REPLY_MS = 50;
const SETTLING_MS = 550;
const FRAME_MS = 16;
const INSTANT_MS = 100;

/** The most that a step can change: a move left merges each row's first pair and slides the rest. */
function fullBoard() {
  return boardText(20, (r, c) => 2 ** (1 + ((3 * r + Math.max(1, c)) % 10)));
}

/** Unlike the long train, it shows other teeth after every jump. */
function randomTrain(count) {
  const draws = Array.from({ length: count }, (_, index) => createHash('sha256').update(`${index}`).digest());
  const gears = draws.map((bytes) => bytes[0].toString(2).padStart(8, '0'));
  const turns = draws.map((bytes) => `${(bytes.readUInt32BE(1) % count) + 1} ${bytes[5] % 2 ? 1 : -1}`);
  return `${[count, ...gears, count, ...turns].join('\n')}\n`;
}

const editor = await Editor.open({
  'board.txt': example('2048-largest.txt'),
  'full.txt': fullBoard(),
  'meshed.txt': longTrain(1000, 1000),
  'random.txt': randomTrain(1000),
});
const rows = {};

function addRow(name, times, target) {
  rows[name] = {
    samples: times.length,
    'median ms': rounded(median(times)),
    'first ms': rounded(times[0]),
    'slowest ms': rounded(Math.max(...times)),
    'target ms': target,
    misses: times.filter((time) => time >= target).length,
  };
}

async function record(name, count, measure) {
  const times = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  addRow(name, times, INSTANT_MS);
}

function sessionOf(frame) {
  const context = editor.page.context();
  // Only a frame with a process of its own has a session of its own.
  return context.newCDPSession(frame).catch(() => context.newCDPSession(editor.page));
}

/** Chromium's own running totals, in milliseconds, for the session's process. */
async function countersOf(session) {
  await session.send('Performance.enable');
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
  };
}

/**
 * Moves the slider to each step, and counts all the work until the step's animation is over. A turn's
 * animation is laid out at each of its frames, so `isFrozen` stops the clock at the first.
 */
async function recordSteps(name, steps, { isFrozen = false } = {}) {
  const slider = await editor.panel.getByRole('slider').elementHandle();
  const session = await sessionOf(await slider.ownerFrame());
  const counters = await countersOf(session);
  const runClock = (playbackRate) => session.send('Animation.setPlaybackRate', { playbackRate });
  const [plain, withStyle] = [[], []];
  await sleep(AFTER_SOLVING_MS);
  for (const step of steps) {
    if (isFrozen) await runClock(0);
    const before = await counters();
    // From a timer, since the counters leave out script that the debugger itself calls.
    await slider.evaluate(
      (input, [value, delay]) => {
        setTimeout(() => {
          input.value = value;
          input.dispatchEvent(new Event('input', { bubbles: true }));
        }, delay);
      },
      [step, DRIVER_REPLY_MS],
    );
    await sleep(SETTLING_MS);
    const after = await counters();
    if (isFrozen) await runClock(1).then(() => editor.still());
    assert.equal(await editor.step(), step);
    const spent = (work) => after[`${work}Duration`] - before[`${work}Duration`];
    plain.push(spent('Script') + spent('Layout'));
    withStyle.push(plain.at(-1) + spent('RecalcStyle'));
  }
  addRow(`${name}: script and layout`, plain, FRAME_MS);
  addRow(`${name}: with style`, withStyle, FRAME_MS);
}

/** Has the panel note the time of the first paint after `selector` shows `text`. */
function watchFor(selector, text) {
  return editor.panel.locator('body').evaluate(
    (body, wanted) => {
      window.painted = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!new RegExp(wanted.text).test(body.querySelector(wanted.selector)?.textContent)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        observer.observe(body, { subtree: true, childList: true, characterData: true });
      });
    },
    { selector, text },
  );
}
const paintedAt = () => editor.panel.locator('body').evaluate(() => window.painted);

try {
  await editor.openFile('board.txt');
  await editor.solve('board.txt');
  await editor.setPanelWidth(460);
  await sleep(EDITOR_START_MS);

  await record('Enter in the palette to a painted answer', 11, async () => {
    await editor.button('Easy').click();
    await reads(editor.heading, /12100/);
    await watchFor('h1', '12094');
    await editor.page.keyboard.press('F1');
    await editor.page.locator('.quick-input-box input').fill('>Slide & Spin: Solve 2048 Hard');
    await sleep(500);
    await editor.page.evaluate(() =>
      addEventListener('keydown', () => (window.pressed = Date.now()), { once: true, capture: true }),
    );
    await editor.page.keyboard.press('Enter');
    return (await paintedAt()) - (await editor.page.evaluate(() => window.pressed));
  });

  const last = Number(await editor.panel.getByRole('slider').getAttribute('max'));
  const backAndForth = (index) => last - Math.abs(((index + 1) % (2 * last)) - last);
  await recordSteps(
    'a step on a 20×20 board',
    Array.from({ length: 4 * last }, (_, index) => backAndForth(index)),
  );

  await editor.tab('Try').click();
  await record('a step to its four hints, painted', 2 * last, async (index) => {
    await reads(editor.panel.locator('.hint').first(), /\d/);
    await editor.still();
    await watchFor('.hint', '\\d');
    const started = await editor.panel.getByRole('slider').evaluate((slider, value) => {
      slider.value = value;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      return Date.now();
    }, backAndForth(index));
    return (await paintedAt()) - started;
  });

  await editor.solve('full.txt');
  await editor.panel.locator('.pad-L').click();
  await editor.tab('Steps').click();
  await recordSteps(
    'a step that moves all 400 tiles',
    Array.from({ length: 20 }, (_, index) => index % 2),
  );

  for (const train of ['random', 'meshed']) {
    await editor.solve(`${train}.txt`);
    await recordSteps(
      `a jump in 1,000 ${train} gears and turns`,
      Array.from({ length: 40 }, (_, index) => (index * 617 + 31) % 1001),
    );
    await editor.button('First').click();
    await recordSteps(
      `an adjacent turn of ${train} gears, first frame`,
      Array.from({ length: 20 }, (_, index) => 10 - Math.abs(9 - index)),
      { isFrozen: true },
    );
  }
  console.table(rows);
} finally {
  await editor.close();
}

// Times the packaged extension in the real panel.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { longTrain } from '../support/samples.mjs';
import { Editor, example, reads } from '../ui/editor.mjs';
import { median, rounded } from './measure.mjs';

const EDITOR_START_MS = 6000;
const SETTLING_MS = 500;

const editor = await Editor.open({
  'board.txt': example('2048-largest.txt'),
  'train.txt': longTrain(1000, 1000),
});
const rows = {};

function addRow(name, times) {
  rows[name] = {
    samples: times.length,
    'median ms': rounded(median(times)),
    'slowest ms': rounded(Math.max(...times)),
  };
}

async function record(name, count, measure) {
  const times = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  addRow(name, times);
}

/** Chromium's own running totals, in milliseconds, for the process that draws `element`. */
async function countersOf(element) {
  const context = editor.page.context();
  // Only a frame with a process of its own has a session of its own.
  const session = await context
    .newCDPSession(await element.ownerFrame())
    .catch(() => context.newCDPSession(editor.page));
  await session.send('Performance.enable');
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
  };
}

/** Moves the slider to each step, and counts all the work until the step's animation is over. */
async function recordSteps(name, steps) {
  const slider = await editor.panel.getByRole('slider').elementHandle();
  const counters = await countersOf(slider);
  const [plain, withStyle] = [[], []];
  await editor.still();
  for (const step of steps) {
    const before = await counters();
    // From a timer, since the counters leave out script that the debugger itself calls.
    await slider.evaluate((input, value) => {
      setTimeout(() => {
        input.value = value;
        input.dispatchEvent(new Event('input', { bubbles: true }));
      });
    }, step);
    await sleep(SETTLING_MS);
    const after = await counters();
    assert.equal(await editor.step(), step);
    const spent = (work) => after[`${work}Duration`] - before[`${work}Duration`];
    plain.push(spent('Script') + spent('Layout'));
    withStyle.push(plain.at(-1) + spent('RecalcStyle'));
  }
  addRow(`${name}: script and layout`, plain);
  addRow(`${name}: with style`, withStyle);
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

  await editor.solve('train.txt');
  await editor.tab('Steps').click();
  await recordSteps(
    'a jump in 1,000 gears and turns',
    Array.from({ length: 40 }, (_, index) => (index * 617 + 31) % 1001),
  );
  console.table(rows);
} finally {
  await editor.close();
}

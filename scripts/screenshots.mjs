// npm run screenshots: retakes media/screenshots/ from the packaged extension in a real editor.
// The animated one needs ImageMagick's `convert`.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { eventually } from '../test/support/eventually.mjs';
import { Editor, example, reads } from '../test/ui/editor.mjs';
import { runWithEditor } from './editor/prepare.mjs';
import { run } from './setup.mjs';

const FOLDER = 'media/screenshots';

const FRAMES = 'build/frames';

/** From the card of the wrong example: into its wrong move, to the end of it, and back. */
async function filmStepping(editor) {
  const caption = editor.panel.locator('.step-caption');
  const frames = [];
  const film = async (act) => {
    const before = frames.length > 0 && (await caption.textContent());
    await act();
    await eventually(async () => assert.notEqual(await caption.textContent(), before));
    await editor.still();
    frames.push(`${FRAMES}/${frames.length}.png`);
    await editor.page.screenshot({ path: frames.at(-1) });
  };
  await editor.button('Step through my code').click();
  await caption.waitFor({ timeout: 120_000 });
  await editor.page.setViewportSize({ ...editor.page.viewportSize(), height: 800 });
  await film(() => editor.page.locator('.debug-top-stack-frame-line').first().waitFor());
  for (let step = 0; step < 3; step++) await film(() => editor.page.keyboard.press('F10'));
  await film(() => editor.button('End of this move').click());
  await film(() => editor.page.keyboard.press('ArrowLeft'));
  run('convert', [
    '-delay',
    '140',
    ...frames,
    '-resize',
    '1280',
    '-layers',
    'Optimize',
    `${FOLDER}/stepping.gif`,
  ]);
}

async function takeScreenshots() {
  const names = ['2048-small.txt', '2048-largest.txt', 'gears-four.txt', 'gears-train.txt', 'buggy-12100.js'];
  const editor = await Editor.open(Object.fromEntries(names.map((name) => [name, example(name)])), {
    scale: 1.5,
    settings: { 'editor.occurrencesHighlight': 'off', 'editor.stickyScroll.enabled': false },
  });
  const step = async (number) => {
    await editor.panel.getByRole('slider').fill(String(number));
    await editor.panel.locator('.title').first().click();
  };
  try {
    await editor.openFile('2048-small.txt');
    await editor.solve('2048-small.txt');
    await editor.useTheme('dark');
    await editor.setPanelWidth(460);
    await reads(editor.lenses, /Hard: 128/);
    await step(1);
    await editor.still();
    await editor.page.screenshot({ path: `${FOLDER}/replay.png` });

    await editor.solve('gears-train.txt');
    await step(2);
    await editor.page.keyboard.press('KeyC');
    await editor.screenshotPanel(`${FOLDER}/gears.png`);

    await editor.useTheme('light');
    await editor.solve('2048-largest.txt');
    await step(2);
    await editor.tab('Try').click();
    await reads(editor.panel.locator('.hint').first(), /\d/);
    await editor.screenshotPanel(`${FOLDER}/largest.png`);

    await editor.openFile('buggy-12100.js');
    await editor.chooseFromMenu(editor.explorerRow('buggy-12100.js'), 'Judge My Solution');
    await editor.panel.getByText('Show a fix').click({ timeout: 240_000 });
    await editor.command('View: Toggle Primary Side Bar Visibility');
    // After the command: this moves the focus to the editor, which would close the palette.
    await editor.panel.locator('.fault-place button').first().click();
    await editor.page.setViewportSize({ ...editor.page.viewportSize(), height: 1180 });
    await editor.setPanelWidth(460);
    await editor.heading.hover();
    await editor.still();
    await editor.page.screenshot({ path: `${FOLDER}/judge.png` });
    await filmStepping(editor);
  } finally {
    await editor.close();
  }
}

// It runs itself a second time, inside the network isolation that the editor gets.
if (process.argv.includes('--take')) await takeScreenshots();
else {
  fs.mkdirSync(FOLDER, { recursive: true });
  run(process.execPath, ['scripts/package.mjs']);
  runWithEditor([import.meta.filename, '--take']);
}

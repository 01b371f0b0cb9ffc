import assert from 'node:assert/strict';
import { settlesOn } from '../support/eventually.mjs';
import { BOARD, FOUR_GEARS, boardText } from '../support/samples.mjs';
import { cSolution } from '../support/solutions.mjs';
import { recordThemes, violationsInThemes } from './axe.mjs';
import { example, reads } from './editor.mjs';
import { sharedEditor } from './shared-editor.mjs';

const EVERY_TILE = boardText(6, (r, c) => (6 * r + c < 34 ? 2 ** (1 + ((6 * r + c) % 15)) : 32768));

describe('access', () => {
  let editor;
  before(async () => {
    editor = await sharedEditor({
      'board.txt': `${BOARD}=> 32\n\n2\n2 2\n`,
      'colours.txt': EVERY_TILE,
      'large.txt': example('2048-largest.txt'),
      'gears.txt': `${FOUR_GEARS}=> 13\n`,
      'train.txt': example('gears-train.txt'),
      'tiles-12100.c': cSolution(12100, 'chain-merge'),
      'right-14891.c': cSolution(14891),
      'wrong-14891.c': cSolution(14891, 'one-hop'),
      'broken-14891.c': 'int main() {',
    });
  });
  beforeEach(() => editor.startWith('board.txt'));

  it('axe finds no violation in any view, in any of four themes', async function () {
    this.timeout(400_000);
    const themes = await recordThemes(editor);
    const found = [];
    const check = async (view) => {
      found.push(...(await violationsInThemes(editor, themes)).map((violation) => `${view}, ${violation}`));
    };

    await editor.button('Easy').click();
    await editor.tab('Try').click();
    await editor.panel.getByLabel('Sequence of moves').fill('LLL');
    await editor.button('Apply').click();
    await settlesOn(() => editor.step(), 3);
    await reads(editor.panel.getByRole('tabpanel').getByRole('status'), /64/);
    for (const tab of ['Try', 'Steps', 'One line', 'By moves', 'Pruning', 'My trace', 'Share']) {
      await editor.tab(tab).click();
      if (tab === 'Pruning') await editor.button('Count the boards').click();
      if (tab === 'My trace') await editor.panel.getByRole('textbox').fill('2 2 2 2\n'.repeat(4));
      await check(tab);
    }
    await editor.button('Case below').click();
    await reads(editor.heading, /No replay/);
    await check('error');

    await editor.solve('colours.txt');
    await check('every tile');
    for (const [file, tab] of [
      ['large.txt', 'Steps'],
      ['gears.txt', 'Try'],
      ['train.txt', 'Steps'],
    ]) {
      await editor.solve(file);
      await editor.tab(tab).click();
      await editor.button('Last').click();
      await check(file);
    }
    for (const file of ['tiles-12100.c', 'right-14891.c', 'wrong-14891.c', 'broken-14891.c']) {
      await editor.chooseFromMenu(editor.explorerRow(file), 'Judge My Solution');
      await reads(editor.heading, new RegExp(`^[✓✗].*${file}`));
      if (/^(tiles|wrong)/.test(file)) {
        // The search for a fix takes long, and its view has a test of its own.
        await editor.button('Step through it in the replay').click();
        await reads(editor.panel.locator('.caption'), /goes wrong/);
      }
      await check(file);
    }
    assert.deepEqual(found, []);
  });

  it('axe sees the colours of a recorded theme', async () => {
    const variables = '--vscode-editor-background: #fff; --vscode-foreground: #ddd';
    const [first] = await violationsInThemes(editor, [{ name: 'Faint', variables, classes: 'vscode-light' }]);
    assert.match(first, /^Faint: color-contrast/);
  });

  it('everything is reached by keyboard, with the focus in sight', async () => {
    await editor.solve('colours.txt');
    await editor.tab('Steps').click();
    await editor.button('Hard').focus();
    const stops = [];
    for (let stop = 0; stop < 12; stop++) {
      await editor.page.keyboard.press('Tab');
      stops.push(
        await editor.panel
          .locator(':focus')
          .evaluate((focused) => [
            focused.ariaLabel ?? focused.textContent,
            getComputedStyle(focused).outlineStyle,
          ]),
      );
    }
    assert.deepEqual(
      stops.filter(([, outline]) => outline !== 'solid'),
      [],
    );
    assert.match(
      stops.map(([name]) => name).join('|'),
      /^Easy\|Run my solution\|2.*\|First\|Previous\|Play\|Next\|Last\|Step\|Speed\|Steps\|0/,
    );

    await editor.page.keyboard.press('ArrowDown');
    await settlesOn(() => editor.step(), 1);
    await editor.page.keyboard.press('Shift+Tab');
    await editor.page.keyboard.press('ArrowRight');
    await reads(editor.panel.getByRole('tab', { selected: true }), /Try/);
  });

  it('the board is a table whose cells can be walked and picked', async () => {
    await editor.solve('colours.txt');
    await editor.panel.getByRole('gridcell').first().focus();
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await editor.page.keyboard.press(key);
    await settlesOn(() => editor.panel.locator(':focus').getAttribute('aria-label'), '256, highlighted');
    assert.deepEqual(
      [await editor.panel.getByRole('grid').getByRole('row').count(), await editor.step()],
      [6, 0],
    );
  });

  it('nothing moves when reduced motion is asked for', async () => {
    const animationsAfterNext = () =>
      editor.button('Next').evaluate(async (next) => {
        next.click();
        await Promise.resolve();
        return document.getAnimations().length;
      });
    for (const file of ['board.txt', 'gears.txt']) {
      await editor.page.emulateMedia({ reducedMotion: 'no-preference' });
      await editor.solve(file);
      assert.ok((await animationsAfterNext()) > 0);
      await editor.page.emulateMedia({ reducedMotion: 'reduce' });
      await settlesOn(
        () =>
          editor.panel.locator('body').evaluate(() => matchMedia('(prefers-reduced-motion: reduce)').matches),
        true,
      );
      assert.equal(await animationsAfterNext(), 0);
    }
  });
});

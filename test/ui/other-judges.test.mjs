import assert from 'node:assert/strict';
import { settlesOn } from '../support/eventually.mjs';
import { violationsIn } from './axe.mjs';
import { example, reads } from './editor.mjs';
import { sharedEditor } from './shared-editor.mjs';

/** Right for a first case. It never clears its result, so a later case has the tiles of an earlier one. */
const LEAKY = `const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
const out = Array.from({ length: 20 }, () => Array(20).fill(0));
for (let t = 1, count = +words.shift(); t <= count; t++) {
  const [n, move] = [+words.shift(), words.shift()];
  const board = Array.from({ length: n }, () => words.splice(0, n).map(Number));
  for (let line = 0; line < n; line++) {
    const at = (i) => ({ left: [line, i], right: [line, n - 1 - i], up: [i, line], down: [n - 1 - i, line] })[move];
    const tiles = board.map((_, i) => board[at(i)[0]][at(i)[1]]).filter(Boolean);
    for (let i = 0; tiles.length > 0; i++) {
      const tile = tiles.shift();
      out[at(i)[0]][at(i)[1]] = tile === tiles[0] ? tile + tiles.shift() : tile;
    }
  }
  console.log('#' + t);
  for (const row of out.slice(0, n)) console.log(row.slice(0, n).join(' '));
}
`;

describe('the problems of other judges', () => {
  let editor;
  const names = (selector) =>
    editor.panel.locator(selector).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

  async function isSoundWhenNarrow() {
    await editor.setPanelWidth(300);
    await settlesOn(() => editor.overflow(), 0);
    assert.deepEqual(await violationsIn(editor), []);
  }

  before(async () => {
    editor = await sharedEditor({
      'many.txt': example('swea-6109.txt'),
      'huge.txt': example('boj-23796.txt'),
      'stated.txt': example('kattis-2048.txt').replace('0 0 16 16', '0 0 0 32'),
      'swea-6109.js': LEAKY,
    });
  });

  it('opens on the board after the move, and keeps its case, problem and own moves over a reload', async () => {
    await editor.startWith('many.txt');
    await reads(editor.heading, /After pushing left.*SWEA 6109/);
    await reads(editor.panel.getByRole('tab'), /^Steps\nTry\nOne line\nMy trace\nShare$/);
    await editor.panel.getByRole('combobox', { name: 'Problem' }).selectOption('BOJ 12209');
    await editor.button('Case below').click();
    await reads(
      editor.panel.locator('header'),
      /pushing down.*Super 2048 Large.*stated board agrees.*Case 2 of 3/,
    );
    assert.deepEqual((await editor.board()).join('/'), '0,0,0/32,0,4/32,16,8');
    await editor.page.keyboard.press('KeyS');
    await reads(editor.panel.locator('.caption'), /Step 2 of 2.*your move/);
    await isSoundWhenNarrow();

    await editor.reload();
    await reads(editor.panel.locator('header'), /Super 2048 Large.*Case 2 of 3/);
    assert.deepEqual((await editor.board()).join('/'), '0,0,0/0,0,4/64,16,8');
  });

  it('names a tile of 2^31 in full, and follows it back', async () => {
    await editor.startWith('huge.txt');
    await editor.panel.getByRole('gridcell', { name: '2147483648, just merged' }).click();
    await editor.button('Previous').click();
    await settlesOn(() => names('.stage td.followed'), Array(2).fill('1073741824, highlighted'));
  });

  it('marks the wrong cells of a stated board, and of a trace', async () => {
    await editor.startWith('stated.txt');
    await reads(
      editor.panel.locator('header'),
      /stated board is wrong2 cells differ\. Row 3, column 3 should be 16, not 0\./,
    );
    assert.deepEqual((await names('.stage .differs')).slice(0, 2), ['empty, differs', '32, differs']);
    await editor.tab('My trace').click();
    await editor.panel
      .getByRole('textbox')
      .fill(example('kattis-2048.txt').split('\n').slice(0, 4).join('\n'));
    await reads(editor.panel.locator('#tool [role=status]'), /is not the answer/);
    await isSoundWhenNarrow();
  });

  it('shows the case that fails only after another, with its wrong cells', async () => {
    await editor.reset();
    await editor.openFile('swea-6109.js');
    await editor.chooseFromMenu(editor.explorerRow('swea-6109.js'), 'Judge My Solution');
    await reads(editor.panel.locator('.card'), /Wrong answer.*case 2 of 2.*✗ Your output.*✓ Right answer/);
    await reads(editor.panel.locator('.card'), /Case 2 passes when/);
    await reads(editor.panel.locator('header'), /the counterexample.*Case 2 of 2/);
    await editor.button('Run my solution').click();
    await reads(
      editor.panel.locator('.card').last().getByRole('heading', { level: 2 }).first(),
      /✗ Wrong answer.*swea-6109\.js/,
    );
    await isSoundWhenNarrow();
  });
});

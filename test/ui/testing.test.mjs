import assert from 'node:assert/strict';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { BOARD } from '../support/samples.mjs';
import { LAZY_SOLUTION, PLAIN_LANGUAGE } from '../support/solutions.mjs';
import { Editor, reads } from './editor.mjs';

const PAIR = '2\n2 2\n0 0\n';
const PUNCTUATED = '[a](b) 100%.plain';

const icon = ({ page }, name) => page.locator(`.activitybar a[aria-label^="${name}"]`);
const gutter = ({ page }) => page.locator('.testing-run-glyph').first();
const rows = ({ page }) => page.locator('.test-explorer .monaco-list-row');
const row = (editor, label) => rows(editor).filter({ hasText: label }).first();
const shows = (editor, label, state) =>
  row(editor, label).locator(`.codicon-testing-${state}-icon`).waitFor();

describe('the Testing view', () => {
  let editor;
  before(async () => {
    editor = await Editor.open({
      '.vscode/settings.json': JSON.stringify({ 'slideAndSpin.judge.languages': PLAIN_LANGUAGE }),
      [PUNCTUATED]: LAZY_SOLUTION,
      'saved.plain': LAZY_SOLUTION,
      'unopened/14891.py': 'input()\n',
      '1.in': PAIR,
      '1.out': '2\n',
      'board.txt': BOARD,
    });
  });
  beforeEach(async () => {
    await editor.reset();
    await editor.command('Explorer: Focus on Folders View');
  });
  after(() => editor.close());

  /** Opens a solution, with only its items in the view. */
  async function unfold(name) {
    await editor.openFile('board.txt');
    await editor.openFile(name);
    await gutter(editor).waitFor();
    await icon(editor, 'Testing').click();
    await row(editor, 'unopened/14891.py').waitFor();
    await editor.command('Test: Collapse All Tests');
    await row(editor, name).locator('.monaco-tl-twistie').click();
    await row(editor, 'Full suite').waitFor();
  }

  it('runs from the gutter, shows a diff, opens the replay, and keeps the counterexample', async () => {
    await unfold(PUNCTUATED);
    await reads(rows(editor), /1\.in.*wrong expected output[^]*The expected output in 1\.out is wrong/);
    await gutter(editor).click();
    await shows(editor, 'Counterexample 1', 'failed');
    assert.doesNotMatch(await row(editor, 'Full suite').textContent(), /…/);

    await row(editor, 'Full suite').click();
    const peek = editor.page.locator('.zone-widget');
    await reads(peek.locator('.monaco-diff-editor .view-line'), /^4\n2$/);
    await peek.getByRole('button', { name: /Previous Test Failure/ }).click();
    await peek.getByText('Open the replay').click();
    await reads(editor.panel.locator('.card'), /Wrong answer \[a\]\(b\) 100%\.plain/);

    await editor.reload();
    await editor.command('Testing: Focus on Test Explorer View');
    await eventually(async () => {
      if ((await row(editor, PUNCTUATED).getAttribute('aria-expanded')) === 'false')
        await row(editor, PUNCTUATED).locator('.monaco-tl-twistie').click();
      await row(editor, 'Counterexample 1').waitFor({ timeout: 3000 });
    });
    await editor.chooseFromMenu(row(editor, 'Counterexample 1'), 'Save as Test Files');
    await reads(editor.notifications, /Saved 2\.in and 2\.out/);
    await editor.chooseFromMenu(row(editor, 'Counterexample 1'), 'Remove Counterexample');
    await settlesOn(() => row(editor, 'Counterexample').count(), 0);
  });

  it('judges on each save while continuous run is on', async () => {
    await unfold('saved.plain');
    await editor.chooseFromMenu(row(editor, 'saved.plain'), 'Turn on Continuous Run');
    const save = async (line) => {
      await editor.text.click();
      await editor.page.keyboard.press('ControlOrMeta+End');
      await editor.page.keyboard.insertText(`${line}\n`);
      await editor.page.keyboard.press('ControlOrMeta+S');
    };
    await save('// Saved.');
    await shows(editor, 'Counterexample 1', 'failed');
    await save('throw 0;');
    await shows(editor, 'Counterexample 2', 'failed');
    await editor.command('Test: Stop Continuous Run');
  });

  it('ticks the walkthrough’s steps, from a lens and from the gutter', async () => {
    await editor.openFile('board.txt');
    await editor.lenses.filter({ hasText: 'Solve and Replay' }).click();
    await reads(editor.heading, /128/);
    await editor.openFile('saved.plain');
    await gutter(editor).click();
    await eventually(async () => {
      await editor.command('Welcome: Open Walkthrough');
      await editor.pick('Get started with Slide & Spin');
    });
    for (const step of ['Find the faulty line', 'Solve an example'])
      await editor.page.locator('.getting-started-step', { hasText: step }).locator('.complete').waitFor();
  });
});

describe('the Testing view in an untrusted workspace', () => {
  it('appears with the first solution, and runs nothing', async () => {
    const editor = await Editor.open(
      { 'board.txt': BOARD, '12100.js': LAZY_SOLUTION },
      { asksForTrust: true, settings: { 'security.workspace.trust.startupPrompt': 'never' } },
    );
    try {
      await editor.solve('board.txt');
      assert.equal(await icon(editor, 'Testing').count(), 0);
      await editor.openFile('12100.js');
      await gutter(editor).click();
      await editor.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Cancel' }).click();

      await icon(editor, 'Testing').click();
      await editor.chooseFromMenu(row(editor, '12100.js'), 'Turn on Continuous Run');
      await editor.page
        .locator('.monaco-dialog-box')
        .or(editor.notifications)
        .filter({ hasText: /trust/i })
        .waitFor();
      await shows(editor, '12100.js', 'unset');
    } finally {
      await editor.close();
    }
  });
});

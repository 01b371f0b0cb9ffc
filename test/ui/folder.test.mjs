import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { cSolution, endlessSolution, isAlive, rareGearsFault, recordedIds } from '../support/solutions.mjs';
import { reads } from './editor.mjs';
import { sharedEditor } from './shared-editor.mjs';

const BROKEN = 'int main() {\n  return 0\n}\n';

describe('a folder of solutions', () => {
  let editor;
  const view = () => editor.page.locator('.part.panel');
  const rows = () => view().locator('.monaco-list-row');
  const row = (name) => rows().filter({ hasText: name });
  const message = () => view().locator('.message');
  const press = (name, within = view()) => within.getByRole('button', { name }).click();
  const judgeAll = (name) => editor.chooseFromMenu(editor.explorerRow(name), 'Judge All Solutions');

  before(async () => {
    const { finder, missed } = rareGearsFault();
    editor = await sharedEditor({
      'week/민수/14891.c': cSolution(14891, 'one-hop'),
      'week/ann/14891.c': cSolution(14891),
      'week/bob/14891.c': BROKEN,
      'week/$(bug) 14891.py': 'raise ValueError("[a](command:b) $(bug)")\n',
      'week/build.py': 'print(1)',
      'week/notes.md': '',
      'rare/14891-finder.py': finder,
      'rare/14891-missed.py': missed,
      'slow/14891.c': BROKEN,
      'empty/build.py': 'print(1)',
      'one.c': cSolution(14891, 'poles-swapped'),
      'two-14891.c': BROKEN,
    });
  });
  beforeEach(() => editor.reset());

  it('gives a row to each solution, which leads to its replay and its line', async () => {
    await judgeAll('week');
    await reads(message(), /^1 of 4 accepted · 3 failed[^]*not solutions: 1\..*their problem: 1\./);
    await reads(row('ann/14891.c'), /BOJ 14891 · Accepted · \d\.\d\d s · Passed \d+ tests/);
    await reads(row('bob/14891.c'), /Compile error · Line \d: expected/);
    await reads(row('$(bug) 14891.py'), /Runtime error · ValueError: \[a\]\(command:b\) \$\(bug\)/);
    await reads(row('민수/14891.c'), /BOJ 14891 · Wrong answer · (?!Line)/);

    await row('민수/14891.c').click();
    await reads(editor.heading, /Wrong answer week\/민수\/14891\.c/);
    const [input] = await editor.panel.locator('.card pre').allTextContents();
    await settlesOn(() => editor.teeth(), input.split('\n').slice(0, 4));

    await row('$(bug) 14891.py').hover();
    await press('Judge and Find the Line', row('$(bug) 14891.py'));
    await reads(row('$(bug) 14891.py'), /Runtime error · Line 1: ValueError/);
  });

  it('judges the selected files, and marks a row whose file has changed', async () => {
    await editor.explorerRow('one.c').click();
    await editor.explorerRow('two-14891.c').click({ modifiers: ['ControlOrMeta'] });
    await editor.explorerRow('one.c').click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: 'Judge All Solutions' }).click({ delay: 150 });
    await reads(message(), /^0 of 2 accepted · 2 failed$/);
    await reads(row('one.c'), /BOJ 14891\? · Wrong answer/);

    fs.writeFileSync(path.join(editor.folder, 'two-14891.c'), cSolution(14891));
    await reads(row('two-14891.c'), /Edited since · Compile error/);
    await reads(message(), /1 changed since/);
    await row('two-14891.c').hover();
    await press('Judge and Find the Line', row('two-14891.c'));
    await reads(message(), /^1 of 2 accepted · 1 failed$/);
    await press('Clear Verdicts');
    await settlesOn(() => row('one.c').count(), 0);
  });

  it('keeps a counterexample that one solution has borrowed from another', async () => {
    await judgeAll('rare');
    await reads(row('14891-missed.py'), /Wrong answer.*counterexample of 14891-finder\.py/);
    await row('14891-missed.py').hover();
    await press('Judge and Find the Line', row('14891-missed.py'));
    await reads(editor.heading, /Wrong answer rare\/14891-missed\.py/);
  });

  it('shows rows as they come, and keeps them on a cancel, which ends the programs', async () => {
    const ids = path.join(editor.folder, 'ids');
    fs.writeFileSync(path.join(editor.folder, 'slow/endless.js'), endlessSolution(ids));
    await judgeAll('slow');
    await eventually(() => assert.ok(recordedIds(ids).some(isAlive)));
    await reads(row('14891.c'), /Compile error/);
    await reads(message(), /Judged 1 of 2/);
    await press('Cancel Judging All');
    await reads(row('endless.js'), /Cancelled/);
    await reads(message(), /^0 of 2 accepted · 1 failed · 1 without a verdict$/);
    await settlesOn(() => recordedIds(ids).filter(isAlive), []);

    await row('14891.c').click();
    await reads(editor.heading, /Compile error/);
    await row('endless.js').click();
    await reads(editor.panel.locator('body'), /endless\.js has no verdict/);
    assert.equal(await editor.panel.locator('.card').count(), 0);
  });

  it('says why a folder has nothing to judge', async () => {
    await judgeAll('empty');
    await reads(editor.notifications, /no solution to judge here\. Programs not run/);
  });
});

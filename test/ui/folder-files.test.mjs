import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually } from '../support/eventually.mjs';
import { Editor, reads } from './editor.mjs';

describe('what lies beside solutions', () => {
  let editor;
  before(async () => {
    editor = await Editor.open({
      '12100.py': 'input()\n',
      'tempCodeRunnerFile.py': '# 12100\ninput()\n',
      'cmake-build-debug/probe-12100.py': 'input()\n',
      'test/1.in': '1\n2\n\n1\n4\n',
      'test/1.out': '2\n8\n',
      'week/14891.kt': 'fun main() {}\n',
    });
  });
  beforeEach(() => editor.reset());
  after(() => editor.close());

  it('is named if it is in another language, with a setting to paste', async () => {
    await editor.chooseFromMenu(editor.explorerRow('week'), 'Judge All Solutions');
    await reads(editor.notifications, /Not judged: 14891\.kt/);
    await editor.page.getByRole('button', { name: 'Copy the Setting' }).click();
    await eventually(async () =>
      assert.match(await editor.clipboard(), /^"slideAndSpin\.judge\.languages": \{\s+"kotlin"/),
    );
    await editor.page.locator('.monaco-editor[data-uri$="settings.json"]').waitFor({ timeout: 20_000 });
  });

  it('is listed as tests if it is in test/, and not at all if a tool left it', async () => {
    const rows = editor.page.locator('.test-explorer .monaco-list-row');
    const row = (label) => rows.filter({ hasText: label }).first();
    await editor.openFile('12100.py');
    await editor.page.locator('.activitybar a[aria-label^="Testing"]').waitFor();
    await editor.command('Testing: Focus on Test Explorer View');
    if ((await row('12100.py').getAttribute('aria-expanded')) !== 'true')
      await row('12100.py').locator('.monaco-tl-twistie').click();
    await reads(row('test/1.in:4'), /wrong expected output/);
    assert.doesNotMatch(await row('test/1.in:1').textContent(), /wrong/);

    fs.writeFileSync(path.join(editor.folder, 'test/1.out'), '8\n4\n');
    await reads(row('test/1.in:1'), /wrong expected output/);
    assert.doesNotMatch((await rows.allTextContents()).join(), /tempCodeRunnerFile|probe/);
  });
});

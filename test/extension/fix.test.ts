import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { settlesOn } from '../support/eventually.mjs';
import { closeEverything, command, extension, file, open, replace, state } from '../support/host';

describe('the faulty line in the editor', () => {
  beforeEach(closeEverything);

  it('is marked while the text is the one judged, and has a Quick Fix that one undo takes back', async function () {
    this.timeout(400_000);
    const right = fs.readFileSync(path.join(extension.extensionPath, 'test/solutions/gears.py'), 'utf8');
    const text = right.replace('gear + 1, -way', 'gear + 1, way').replace(/\r?\n/g, '\r\n');
    const faulty = text.split('\n').findIndex((line) => line.includes('gear + 1, way'));
    const uri = file('buggy-14891.py', text);
    const { document } = await open(uri);
    const marked = () =>
      vscode.languages
        .getDiagnostics(uri)
        .filter(({ source }) => source === 'Slide & Spin')
        .map(({ range }) => range.start.line + 1);
    const fixesAt = async (line) => {
      const range = new vscode.Range(line, 0, line, 0);
      const actions = await vscode.commands.executeCommand(
        'vscode.executeCodeActionProvider',
        uri,
        range,
        'quickfix',
      );
      return actions.filter(({ title }) => title.includes('tested fix'));
    };

    const { mistakes, where, repair } = await command('judgeSolution', uri);
    assert.deepEqual(
      [mistakes, where.stage, where.lines[0], repair.line],
      [[], 'rules', faulty + 1, faulty + 1],
    );
    assert.deepEqual([marked(), document.getText(), await fixesAt(0)], [where.lines, text, []]);

    await replace(uri, [0, 0, 0, 0], ' ');
    assert.deepEqual(await fixesAt(faulty), []);
    await settlesOn(marked, []);
    await replace(uri, [0, 0, 0, 1], '');
    await settlesOn(marked, where.lines);

    const [fix] = await fixesAt(faulty);
    await vscode.workspace.applyEdit(fix.edit);
    assert.deepEqual(
      document.getText().split('\r\n'),
      Object.assign(text.split('\r\n'), { [faulty]: repair.text }),
    );
    await vscode.commands.executeCommand(fix.command.command, ...fix.command.arguments);
    assert.deepEqual([state().judging.stage.report.verdict, marked()], ['accepted', []]);

    await open(uri);
    await vscode.commands.executeCommand('undo');
    await settlesOn(() => document.getText(), text);
  });
});

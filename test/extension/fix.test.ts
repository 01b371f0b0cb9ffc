import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import * as vscode from 'vscode';
import { settlesOn } from '../support/eventually.mjs';
import { closeEverything, command, extension, file, open, replace, request, state } from '../support/host';

describe('the faulty line in the editor', () => {
  beforeEach(closeEverything);

  it('is marked while the text is the one judged, and has a Quick Fix of two lines that one undo takes back', async function () {
    this.timeout(400_000);
    const right = fs.readFileSync(path.join(extension.extensionPath, 'test/solutions/gears.py'), 'utf8');
    const text = right.replaceAll('1, -way', '1, way').replace(/\r?\n/g, '\r\n');
    const faulty = text.split('\n').findIndex((line) => line.includes('1, way'));
    const mended = (changes) =>
      text
        .split('\r\n')
        .map((was, index) => changes.find(({ line }) => line === index + 1)?.text ?? was)
        .join('\r\n');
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

    const { where, repair, repairs } = await command('judgeSolution', uri);
    assert.deepEqual(
      [where.parts.rules, where.lines, repairs.map(({ line }) => line), repair],
      ['wrong', [faulty + 1, faulty + 3], [faulty + 1, faulty + 3], undefined],
    );
    assert.deepEqual([marked().sort(), document.getText(), await fixesAt(0)], [where.lines, text, []]);

    await replace(uri, [0, 0, 0, 0], ' ');
    assert.deepEqual(await fixesAt(faulty), []);
    await settlesOn(marked, []);
    await replace(uri, [0, 0, 0, 1], '');
    await settlesOn(() => marked().sort(), where.lines);

    await replace(uri, [0, 0, 0, 0], '# one\r\n# two\r\n');
    await request({ type: 'reveal-solution', slot: 'judging', line: faulty + 1, column: 1 });
    assert.equal(vscode.window.activeTextEditor.selection.active.line, faulty + 2);
    await replace(uri, [0, 0, 2, 0], '');
    await settlesOn(async () => (await fixesAt(faulty)).length, 1);

    const [fix] = await fixesAt(faulty);
    await Promise.all([vscode.commands.executeCommand(fix.command.command), request({ type: 'apply-fix' })]);
    assert.equal(document.getText(), mended(repairs));
    assert.deepEqual([state().judging.stage.report.verdict, marked()], ['accepted', []]);
    assert.equal(vscode.window.activeTextEditor.document, document);
    await vscode.commands.executeCommand('undo');
    await settlesOn(() => document.getText(), text);

    // The same program in CP949, which the editor opens as UTF-8.
    const inKorean = (program) => iconv.encode(`${program}# 톱니바퀴 똠\r\n`, 'cp949');
    const korean = file('korean-14891.py', inKorean(text));
    const opened = await open(korean);
    const found = (await command('judgeSolution', korean)).repairs;
    await request({ type: 'apply-fix' });
    assert.equal(state().judging.stage.report.verdict, 'accepted');
    if (opened.document.isDirty) await opened.document.save();
    assert.deepEqual(fs.readFileSync(korean.fsPath), inKorean(mended(found)));
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { answer, closeEverything, command, extension, file, open, replace, state } from '../support/host';
import { FOUR_GEARS } from '../support/samples.mjs';
import {
  LAZY_SOLUTION,
  PLAIN_LANGUAGE,
  cSolution,
  endlessSolution,
  isAlive,
  recordedIds,
} from '../support/solutions.mjs';

const PAIR = '2\n2 2\n0 0\n';
const LONE = '1\n8\n';

const editor = (name, ...args) => vscode.commands.executeCommand(`testing.${name}`, ...args);
const tested = (uri) => extension.exports.testedSolutions().find((each) => `${each.uri}` === `${uri}`);
const labels = (uri) => [...tested(uri).item.children].map(([, { label }]) => label).sort();
const testOf = (uri, label) => tested(uri).tests.find((test) => test.label === label);
const resultOf = (uri, label) => tested(uri).results.get(testOf(uri, label).id);
const states = (uri) => Object.fromEntries(labels(uri).map((label) => [label, resultOf(uri, label)?.state]));
const beside = (uri, name) => path.join(uri.fsPath, '..', name);

async function shown(name, text) {
  const uri = file(name, text);
  await open(uri);
  await eventually(() => assert.ok(testOf(uri, 'Full suite')));
  return uri;
}

/** As the gutter's button does. VS Code hears of an item a moment after it is made. */
async function runAt(uri, line) {
  const before = [...tested(uri).results.values()];
  await eventually(async () => {
    (await open(uri)).selection = new vscode.Selection(line, 0, line, 0);
    await editor('runAtCursor');
    assert.ok([...tested(uri).results.values()].some((result) => !before.includes(result)));
  });
}

describe('the Testing view', () => {
  const settings = () => vscode.workspace.getConfiguration('slideAndSpin.judge');
  const useLanguages = (languages) =>
    settings().update('languages', languages, vscode.ConfigurationTarget.Workspace);
  before(() => useLanguages(PLAIN_LANGUAGE));
  after(() => useLanguages(undefined));
  beforeEach(async () => {
    await closeEverything();
    await editor('clearTestResults');
  });

  it('lists a solution’s own cases, blames a wrong expected file, and passes over other programs', async () => {
    file('listed/1.in', PAIR);
    file('listed/1.out', '2\n');
    file('listed/2.in', '2\n2 2\n0\n');
    const script = file('listed/deploy.js', '// port 12100\nconsole.log(1);\n');
    await open(script);
    const uri = await shown('listed/a.js', `${LAZY_SOLUTION}/*\n${LONE}*/\n`);
    assert.deepEqual(labels(uri), ['1.in', '2.in', 'Case at line 4', 'Full suite']);
    assert.equal(tested(script), undefined);
    assert.match(testOf(uri, '1.in').item.error, /^The answer is “4”, not “2” as in line 1 of 1\.out/);
    assert.match(testOf(uri, '2.in').item.error, /^2\.in:3: .* not used as a test/);

    await replace(uri, [0, 0, 1, 0], '\n');
    await settlesOn(() => tested(uri), undefined);
    await replace(uri, [0, 0, 0, 0], '// 12100');
    await eventually(() => assert.ok(testOf(uri, 'Full suite')));
    await runAt(uri, 3);
    await settlesOn(() => states(uri), {
      '1.in': 'errored',
      '2.in': undefined,
      'Case at line 4': 'passed',
      'Full suite': 'errored',
    });
  });

  it('passes a right program whatever its expected file says', async () => {
    file('right/1.in', FOUR_GEARS);
    file('right/1.out', '99\n');
    const uri = await shown('right/14891.c', cSolution(14891));
    await runAt(uri, 0);
    assert.deepEqual(states(uri), { '1.in': 'passed', 'Full suite': 'passed' });
    assert.equal(state().judging, null);
  });

  it('keeps counterexamples through renames, saves one as a pair, and removes it', async () => {
    file('kept/1.in', PAIR);
    file('kept/2.ans', 'mine');
    let uri = await shown('kept/a.plain', LAZY_SOLUTION);
    await runAt(uri, 0);
    assert.deepEqual(states(uri), { '1.in': 'failed', 'Counterexample 1': 'failed', 'Full suite': 'failed' });
    const { expectedOutput, actualOutput, location } = resultOf(uri, '1.in').messages.at(-1);
    assert.deepEqual([expectedOutput, actualOutput, location.uri.fsPath], ['4', '2', beside(uri, '1.in')]);
    await command('openTestReplay', testOf(uri, '1.in').item);
    await settlesOn(() => [answer(), state().judging.stage.report.failure.actual.trim()], [4, '2']);

    const { input } = testOf(uri, 'Counterexample 1');
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(vscode.Uri.joinPath(uri, '..'), vscode.Uri.joinPath(uri, '../../kept 2'));
    await vscode.workspace.applyEdit(edit);
    uri = vscode.Uri.joinPath(uri, '../../kept 2/a.plain');
    await settlesOn(() => testOf(uri, 'Counterexample 1').input, input);
    await closeEverything();
    fs.renameSync(uri.fsPath, beside(uri, 'b.plain'));
    uri = vscode.Uri.joinPath(uri, '../b.plain');
    await open(uri);
    await settlesOn(() => testOf(uri, 'Counterexample 1').input, input);

    const { item } = testOf(uri, 'Counterexample 1');
    await command('openTestReplay', item);
    await command('saveCounterexample', item);
    const texts = ['2.ans', '3.in', '3.out'].map((name) => fs.readFileSync(beside(uri, name), 'utf8'));
    assert.deepEqual(texts, ['mine', input, `${answer()}\n`]);
    await command('removeCounterexample', item);
    assert.deepEqual(labels(uri), ['1.in', '3.in', 'Full suite']);
  });

  it('shows what Judge My Solution finds, at the suspect line, and reruns what failed', async () => {
    const crashing = `// 14891\nconst text = require('fs').readFileSync(0, 'utf8');\ntext.no.such;\n`;
    const uri = await shown('menu/a.js', crashing);
    await command('judgeSolution', uri);
    await settlesOn(() => states(uri), { 'Counterexample 1': 'failed', 'Full suite': 'failed' });
    const lines = () =>
      labels(uri).map((label) => resultOf(uri, label).messages[0].location.range.start.line);
    assert.deepEqual(lines(), [2, 2]);

    await replace(uri, [1, 0, 1, 0], '\n');
    await eventually(async () => {
      await editor('reRunFailTests');
      assert.deepEqual(lines(), [3, 3]);
    });
    await settlesOn(
      () => [state().judging.change, state().judging.stage.report.where.suspects[0].line],
      [undefined, 4],
    );
  });

  it('goes by the answers of a solution that names no problem, each time', async () => {
    const uri = file('nameless/main.c', cSolution(14891));
    await open(uri);
    await command('judgeSolution', uri, 14891);
    await settlesOn(() => [tested(uri).problem, states(uri)], [14891, { 'Full suite': 'passed' }]);
    await replace(uri, [1, 0, 2, 0], '#define FOUR 0\n');
    await runAt(uri, 0);
    assert.deepEqual([tested(uri).problem, states(uri)], [15662, { 'Full suite': 'passed' }]);
  });

  it('agrees with the card and Judge All, through a change of a module', async () => {
    const header = file('one/gears.h', cSolution(14891));
    const uri = await shown('one/14891.c', '// scanf\n#include "gears.h"\n');
    const views = () => [
      states(uri)['Full suite'],
      state().judging.stage.report.verdict,
      state().judging.change,
    ];
    await command('judgeSolution', uri);
    await settlesOn(views, ['passed', 'accepted', undefined]);

    await replace(header, [0, 0, 999, 0], cSolution(14891, 'poles-swapped'));
    await settlesOn(views, ['skipped', 'accepted', 'module']);
    await command('judgeFolder', vscode.Uri.joinPath(uri, '..'));
    await settlesOn(views, ['failed', 'wrong-answer', undefined]);
    await replace(header, [0, 0, 999, 0], cSolution(14891));
    await settlesOn(() => views().slice(1), ['accepted', undefined]);
    await (await vscode.workspace.openTextDocument(header)).save();
  });

  it('keeps what only Judge All has judged, under any name', async () => {
    const old = file('all/14891.c', cSolution(14891, 'poles-swapped').replaceAll('14891', ''));
    await command('judgeFolder', vscode.Uri.joinPath(old, '..'));
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(old, vscode.Uri.joinPath(old, '../main.c'));
    await vscode.workspace.applyEdit(edit);
    const uri = vscode.Uri.joinPath(old, '../main.c');
    await settlesOn(
      () => [tested(old), states(uri)],
      [undefined, { 'Counterexample 1': 'failed', 'Full suite': 'failed' }],
    );
    await command('folder.close');
  });

  it('lets no guess replace a later judging', async () => {
    const nameless = file('guessed/main.c', cSolution(14891).replaceAll('14891', ''));
    const first = command('judgeSolution', nameless);
    await command('judgeSolution', file('guessed/14891.c', 'int main( {'));
    assert.deepEqual([await first, state().judging.name], [undefined, 'guessed/14891.c']);
  });

  it('has errors, and no failures, where the program could not be tested', async () => {
    file('errors/1.in', PAIR);
    const errored = { '1.in': 'errored', 'Full suite': 'errored' };
    const broken = await shown('errors/12100.c', '// scanf\nint main() {\n  return x;\n}\n');
    await runAt(broken, 0);
    assert.deepEqual(
      [states(broken), resultOf(broken, '1.in').messages[0].location.range.start.line],
      [errored, 2],
    );

    await useLanguages({ ...settings().get('languages'), c: { compile: ['no-such-cc', '{source}'] } });
    await runAt(broken, 0);
    assert.deepEqual(states(broken), errored);
    assert.match(resultOf(broken, '1.in').messages[0].message, /Could not run no-such-cc/);
  });

  it('ends the program when a run is cancelled, and gives no verdict', async () => {
    const ids = file('cancelled/ids', '').fsPath;
    const uri = await shown('cancelled/a.js', `${endlessSolution(ids)}// stdin\n`);
    const running = runAt(uri, 0);
    await eventually(() => assert.ok(recordedIds(ids).length >= 2));
    await editor('cancelRun');
    await running;
    await settlesOn(
      () => [states(uri), recordedIds(ids).some(isAlive)],
      [{ 'Full suite': 'skipped' }, false],
    );
  });
});

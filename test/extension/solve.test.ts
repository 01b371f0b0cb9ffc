import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { settlesOn } from '../support/eventually.mjs';
import {
  answer,
  closeEverything,
  command,
  extension,
  file,
  open,
  panelTabs,
  replace,
  request,
  state,
} from '../support/host';
import { BOARD, ENDLESS_BOARD, FOUR_GEARS, longTrain } from '../support/samples.mjs';

describe('the solve commands', () => {
  beforeEach(closeEverything);

  it('are all registered', async () => {
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      extension.packageJSON.contributes.commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it('solve the active editor in one panel beside it, then the panel’s source', async () => {
    await open(file('board.txt', BOARD));
    const hard = await command('solve2048Hard');
    assert.deepEqual([hard.problem, hard.answer, hard.moves.length], [12094, 128, 7]);
    await settlesOn(() => vscode.window.activeTextEditor, undefined);
    await settlesOn(async () => (await command('solve2048Easy'))?.answer, 64);
    assert.deepEqual(
      panelTabs().map(({ group }) => group.viewColumn),
      [2],
    );
  });

  it('read a file that is not open, in any encoding, and take its name as the problem', async () => {
    assert.equal(
      (await command('solveInput', file('12100/wide.in', Buffer.from(`\ufeff${BOARD}`, 'utf16le')))).answer,
      64,
    );
    assert.deepEqual(await command('solveGears', file('four.txt', FOUR_GEARS)), {
      problem: 14891,
      answer: 13,
    });
    assert.equal((await command('solveGears', file('train.txt', longTrain(1000, 1000)))).problem, 15662);
  });

  it('read unsaved and untitled text, and change no file', async () => {
    const uri = file('unsaved.txt', '1\n2\n');
    await open(uri);
    await replace(uri, [1, 0, 1, 1], '512');
    assert.equal((await command('solveInput', uri)).answer, 512);
    assert.equal(fs.readFileSync(uri.fsPath, 'utf8'), '1\n2\n');
    await open(await vscode.workspace.openTextDocument({ content: FOUR_GEARS }));
    await settlesOn(async () => (await command('solveInput'))?.answer, 13);
  });

  it('take the selection, or else the case under the cursor', async () => {
    const editor = await open(file('many.txt', `${BOARD}=> 1\n${FOUR_GEARS}\n2\n2 2\n4 8\n`));
    const solveWith = async (...range) => {
      await open(editor.document.uri);
      vscode.window.activeTextEditor.selection = new vscode.Selection(...range);
      return (await command('solveInput', editor.document.uri))?.answer;
    };
    assert.deepEqual(
      [await solveWith(8, 0, 8, 0), await solveWith(5, 0, 5, 0), await solveWith(17, 0, 19, 3)],
      [13, 128, 16],
    );
    // Stray ones: two digits, a line's end, and two teeth.
    assert.deepEqual(
      [await solveWith(1, 0, 1, 2), await solveWith(1, 5, 2, 1), await solveWith(8, 0, 8, 2)],
      [128, 128, 13],
    );
    // Most of a board was meant as it is.
    assert.equal(await solveWith(0, 0, 3, 9), undefined);
  });

  it('take the case under a title', async () => {
    const uri = file('titled.py', `"""\n# case 1\n${BOARD}\n# case 2\n${FOUR_GEARS}"""\n`);
    assert.equal((await command('solveInput', uri, new vscode.Position(8, 3))).answer, 13);
  });

  it('move between the cases of a file, damaged ones included', async () => {
    await command('solveInput', file('cases.txt', `2\n2 2\n2\n\n${BOARD}${FOUR_GEARS}`));
    assert.deepEqual([answer(), state().origin.cases.index, state().origin.warnings.length], [128, 1, 1]);
    await request({ type: 'go-to-case', index: 2 });
    assert.equal(answer(), 13);
    await request({ type: 'go-to-case', index: 0 });
    assert.deepEqual(
      [state().replay, state().fault.message],
      [null, 'cases.txt, line 3: row 2 has 1 number; N is 2.'],
    );
  });

  it('go to an error, and give no answer', async () => {
    assert.equal(
      await command('solveInput', file('bad.txt', BOARD.replace('16 8 4 32', '16 8 5 32'))),
      undefined,
    );
    await settlesOn(() => vscode.window.activeTextEditor?.selection.active, new vscode.Position(3, 5));
    assert.equal(await command('solveGears', file('board.txt', BOARD)), undefined);
    assert.deepEqual(panelTabs(), []);
  });

  it('open each example, and all but the program solve', async () => {
    const answers = [];
    for (const name of [
      '2048-small.txt',
      '2048-largest.txt',
      'gears-four.txt',
      'gears-train.txt',
      'notes.md',
    ]) {
      answers.push((await command('openExample', name, true)).problem);
    }
    assert.deepEqual(answers, [12094, 12094, 14891, 15662, 12094]);
  });

  it('open an example of each judge’s format, whose stated answer is right', async () => {
    const examples = {
      'swea-4013.txt': 'swea-4013',
      'swea-6109.txt': 'swea-6109',
      'super-2048.txt': 12209,
      'kattis-2048.txt': 'kattis-2048',
      'codetree-one-trial.txt': 'codetree-one-trial',
      'boj-23796.txt': 23796,
    };
    for (const [name, expected] of Object.entries(examples)) {
      const { problem, answer, board } = await command('openExample', name, true);
      assert.equal(problem, expected);
      await settlesOn(() => state().origin.stated?.value, board ?? answer);
      assert.deepEqual(state().origin.warnings, []);
    }
  });

  it('take SWEA’s gears for gears, and do not search a board whose move is given', async () => {
    const magnets = file('magnets.txt', `1\n1\n${'0 0 0 0 0 0 0 1\n'.repeat(4)}1 1\n`);
    assert.deepEqual(await command('solveGears', magnets), { problem: 'swea-4013', answer: 1 });
    assert.equal(await command('solve2048Hard', file('move.txt', '1\n2 left\n2 2\n0 4\n')), undefined);
  });

  it('keep what a stopped search had proved', async () => {
    await command('solve2048Hard', file('endless.txt', ENDLESS_BOARD));
    const tenMoves = state().replay.solved.result.bestByMoves;
    const searching = request({ type: 'set-limit', limit: 30 });
    await settlesOn(() => state().searching?.depthProved >= 10, true);
    await request({ type: 'stop-search' });
    await searching;
    const { limit, result } = state().replay.solved;
    assert.deepEqual(
      [limit, result.bestByMoves.slice(0, 11), result.bestByMoves.length < 31],
      [30, tenMoves, true],
    );
  });

  it('never let a late result replace a newer one', async () => {
    await command('solve2048Hard', file('endless.txt', ENDLESS_BOARD));
    const slow = request({ type: 'set-limit', limit: 30 });
    await command('solveInput', file('four.txt', FOUR_GEARS));
    await slow;
    assert.deepEqual([answer(), state().searching], [13, null]);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { answer, closeEverything, command, file, open, replace, state } from '../support/host';
import { BOARD, FOUR_GEARS } from '../support/samples.mjs';

async function lensTitles(uri) {
  const lenses = await vscode.commands.executeCommand('vscode.executeCodeLensProvider', uri, 100);
  return lenses
    .filter(({ command }) => command.command === 'slideAndSpin.solveInput')
    .map(({ command }) => command.title.replaceAll('\u00a0', ' ').replace(/^.*? · /, ''));
}

const diagnostics = (uri) =>
  vscode.languages
    .getDiagnostics(uri)
    .filter(({ source }) => source === 'Slide & Spin')
    .map(({ range: { start, end }, severity, code }) => [
      code,
      severity,
      start.line,
      start.character,
      end.character,
    ]);

describe('a lens', () => {
  beforeEach(closeEverything);

  it('gives both answers, and calls a stated one wrong only if it is neither', async () => {
    const { document } = await open(
      file('stated.py', `"""\n${BOARD}=> 64\n${BOARD}=> 32\n${FOUR_GEARS}"""\n`),
    );
    await settlesOn(
      () => lensTitles(document.uri),
      [
        '2048 Hard: 128, 2048 Easy: 64 · $(check) stated 64 agrees',
        '2048 Hard: 128, 2048 Easy: 64 · $(error) stated 32 is wrong',
        'answer 13',
      ],
    );
  });

  it('gives one answer where the name gives the problem, and reads CP949 from disk', async () => {
    const { document } = await open(
      file(
        '12094.txt',
        Buffer.concat([Buffer.from(BOARD), Buffer.from([0xb4, 0xe4]), Buffer.from(': 64\n')]),
      ),
    );
    await settlesOn(() => lensTitles(document.uri), ['answer 128 · $(error) stated 64 is wrong']);
  });

  it('can be turned off', async () => {
    const { document } = await open(file('off.txt', BOARD));
    const settings = vscode.workspace.getConfiguration('slideAndSpin');
    await settings.update('codeLens', false, vscode.ConfigurationTarget.Workspace);
    try {
      await settlesOn(() => lensTitles(document.uri), []);
    } finally {
      await settings.update('codeLens', undefined, vscode.ConfigurationTarget.Workspace);
    }
    await settlesOn(async () => (await lensTitles(document.uri)).length, 1);
  });
});

describe('diagnostics', () => {
  beforeEach(closeEverything);

  it('have exact ranges in an input, and go when it is mended', async () => {
    const { document } = await open(file('mixed.txt', `${BOARD}\n2\n2 2\n4 12\n\n2\n2 2048\n0 0\n`));
    await settlesOn(
      () => diagnostics(document.uri),
      [
        ['not-a-tile', 0, 8, 2, 4],
        ['illegal-tile', 1, 11, 2, 6],
      ],
    );
    await replace(document.uri, [8, 2, 11, 6], '4\n\n2\n2 4');
    await settlesOn(() => diagnostics(document.uri), []);
  });

  it('leave a file of other numbers alone, until the user asks', async () => {
    const { document } = await open(file('maze.txt', '3\n1 0 1\n0 1 0\n1 1 1\n'));
    const witness = await vscode.window.showTextDocument(file('witness-12100.txt', '2\n2 2\n'), {
      viewColumn: vscode.ViewColumn.Two,
    });
    await settlesOn(() => diagnostics(witness.document.uri).length, 1);
    assert.deepEqual([diagnostics(document.uri), await lensTitles(document.uri)], [[], []]);
    await command('solveInput', document.uri);
    await settlesOn(() => diagnostics(document.uri), [['illegal-tile', 1, 1, 0, 1]]);
  });
});

describe('the panel, while its case is edited', () => {
  let uri;
  let files = 0;
  beforeEach(async () => {
    await closeEverything();
    uri = file(`live-${files++}.txt`, `${BOARD}\n2\n2 2\n4 8\n\n${FOUR_GEARS}`);
    await open(uri);
    await command('solveInput', uri, new vscode.Position(6, 0));
  });

  it('solves it again', async () => {
    await replace(uri, [8, 2, 8, 3], '256');
    await settlesOn(answer, 256);
  });

  it('keeps the last good replay, marked, while it is half typed', async () => {
    await replace(uri, [8, 1, 8, 3], '');
    await eventually(() => assert.match(state().fault.message, /line 9: row 2 has 1 number/));
    assert.equal(answer(), 16);
    await replace(uri, [8, 1, 8, 1], ' 64');
    await settlesOn(() => [answer(), state().fault], [64, null]);
  });

  it('does not search again for an edit elsewhere', async () => {
    const { solved } = state().replay;
    await replace(uri, [9, 0, 9, 0], '=> 16\n');
    await settlesOn(() => state().origin.stated?.value, 16);
    assert.equal(state().replay.solved, solved);
  });

  it('stays with it when a case is put above', async () => {
    await replace(uri, [6, 0, 6, 0], '2\n512 512\n0 0\n\n');
    await settlesOn(() => [state().origin.cases.index, answer()], [2, 16]);
  });

  it('stays with it when the whole file is pasted, or changes on disk', async () => {
    const withTile = (tile) => `${BOARD}\n2\n2 2\n4 ${tile}\n\n${FOUR_GEARS}`;
    fs.writeFileSync(uri.fsPath, withTile(64));
    await settlesOn(answer, 64);
    await replace(uri, [0, 0, 99, 0], withTile(32));
    await settlesOn(() => [answer(), state().origin.cases.index], [32, 1]);
  });

  it('does not jump to a neighbour when it is deleted', async () => {
    await replace(uri, [6, 0, 10, 0], '');
    await eventually(() => assert.match(state().fault.message, /no longer holds this case/));
    assert.equal(answer(), 16);
    await replace(uri, [6, 0, 6, 0], '2\n2 2\n4 32\n\n');
    await settlesOn(() => [answer(), state().fault], [32, null]);
  });
});

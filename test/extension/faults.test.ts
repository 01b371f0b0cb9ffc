import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { changeUntilNoticed, eventually, settlesOn } from '../support/eventually.mjs';
import {
  answer,
  closeEverything,
  closePanel,
  command,
  extension,
  file,
  panelTabs,
  request,
  state,
} from '../support/host';
import { liveHeap } from '../support/heap';
import { BOARD, ENDLESS_BOARD, FOUR_GEARS } from '../support/samples.mjs';
import { endlessSolution, isAlive, recordedIds } from '../support/solutions.mjs';

describe('after a fault', () => {
  // Node announces each new thread, so the tests see the real ones.
  const workers = new Set();
  const onWorker = (worker) => workers.add(worker.on('exit', () => workers.delete(worker)));
  before(() => process.on('worker', onWorker));
  after(() => process.off('worker', onWorker));
  beforeEach(closeEverything);
  afterEach('the next command works', async () =>
    assert.equal((await command('solveInput', file('next.txt', FOUR_GEARS))).answer, 13),
  );

  async function startEndlessSearch() {
    await command('solve2048Hard', file('endless.txt', ENDLESS_BOARD));
    const searching = request({ type: 'set-limit', limit: 30 });
    await settlesOn(() => state().searching !== null, true);
    return { searching };
  }

  it('a dead worker gives a message', async () => {
    const { searching } = await startEndlessSearch();
    await [...workers].at(-1).terminate();
    await searching;
    assert.match(state().fault.message, /The search stopped unexpectedly/);
    assert.deepEqual([state().replay, state().searching], [null, null]);
  });

  it('a panel closed mid-search ends its worker and stays closed', async () => {
    const { searching } = await startEndlessSearch();
    await closePanel();
    await searching;
    await settlesOn(() => [workers.size, panelTabs().length], [0, 0]);
  });

  it('a panel closed mid-judging leaves no process', async () => {
    const ids = file('ids', '').fsPath;
    const judging = command('judgeSolution', file('endless.js', endlessSolution(ids)));
    await eventually(() => assert.ok(recordedIds(ids).length > 1));
    await closePanel();
    assert.equal(await judging, undefined);
    await settlesOn(() => recordedIds(ids).filter(isAlive), []);
  });

  it('a renamed source is followed', async () => {
    const uri = file('before.txt', BOARD);
    await command('solveInput', uri);
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(uri, vscode.Uri.joinPath(uri, '..', 'after.txt'));
    await vscode.workspace.applyEdit(edit);
    await settlesOn(() => [state().origin.name, state().fault, answer()], ['after.txt', null, 128]);
  });

  it('a deleted source keeps its replay, marked', async () => {
    const uri = file('doomed.txt', '1\n8\n');
    await command('solveInput', uri);
    // The editor also drops a deletion that it sees together with the file's creation.
    await changeUntilNoticed(
      () => file('doomed.txt', BOARD),
      () => assert.equal(answer(), 128),
    );
    await vscode.workspace.fs.delete(uri);
    await eventually(() => assert.match(state().fault.message, /Cannot read doomed\.txt/));
    await request({ type: 'set-problem', problem: 12100 });
    assert.deepEqual([answer(), state().fault !== null], [64, true]);
    assert.equal(await command('solveInput', uri), undefined);
  });

  it('fifty commands in a row end in one panel with the last result', async () => {
    const uris = Array.from({ length: 50 }, (_, i) => file(`burst/${i}.txt`, i < 49 ? BOARD : '1\n512\n'));
    const results = await Promise.all(uris.map((uri) => command('solveInput', uri)));
    assert.deepEqual([results.at(-1).answer, answer()], [512, 512]);
    await settlesOn(() => panelTabs().length, 1);
  });

  it('a binary or 100 MB file opens nothing', async () => {
    const huge = file('huge.txt', BOARD);
    fs.truncateSync(huge.fsPath, 100 * 2 ** 20);
    for (const uri of [
      huge,
      file('image.txt', fs.readFileSync(`${extension.extensionPath}/media/icon.png`)),
    ]) {
      assert.equal(await command('solveInput', uri), undefined);
    }
    assert.deepEqual([panelTabs(), vscode.window.activeTextEditor], [[], undefined]);
  });

  it('500 solves and 50 panels leave no worker, listener or memory behind', async () => {
    const uris = [
      file('a.txt', BOARD),
      file('b.txt', ENDLESS_BOARD.replace(/\b(?:512|1024)\b/g, '0')),
      file('c.txt', FOUR_GEARS),
    ];
    const panelsOf = async (count) => {
      for (let panel = 0; panel < count; panel++) {
        for (let solve = 0; solve < 10; solve++)
          assert.ok(await command(solve % 3 === 2 ? 'solveGears' : 'solve2048Easy', uris[solve % 3]));
        await closePanel();
      }
      await settlesOn(() => workers.size, 0);
      return liveHeap('forAnotherProblem');
    };
    const before = await panelsOf(3);
    const after = await panelsOf(50);
    const grownKb = Math.round((after.bytes - before.bytes) / 1024);
    console.log(`      live functions ${before.functions} -> ${after.functions}, heap ${grownKb} KB larger`);
    assert.ok(after.functions <= before.functions);
    // The editor's own code is still being compiled and cached meanwhile.
    assert.ok(grownKb < 2048);
  });
});

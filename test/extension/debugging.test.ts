import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { closeEverything, command, extension, file, open, replace } from '../support/host';

const CASE = '\n1\n8\n';
const ask = (request, given) => vscode.debug.activeDebugSession.customRequest(request, given);
const frames = async () => (await ask('stackTrace', { threadId: 1 })).stackFrames;
const hover = async (expression, frameId = 1) => (await ask('evaluate', { expression, frameId })).result;

/** The same program, line for line, with a case below it. */
function sum(name) {
  const text = fs.readFileSync(path.join(extension.extensionPath, 'test/solutions/record', name), 'utf8');
  return file(
    `stepping/12100/${name}`,
    text + (name.endsWith('.py') ? `"""12100${CASE}"""\n` : `/* 12100${CASE}*/\n`),
  );
}

describe('stepping through a solution', () => {
  let stops = [];
  let tracker;
  before(() => {
    // The editor asks for the stack once it has taken in a stop.
    let stop;
    tracker = vscode.debug.registerDebugAdapterTrackerFactory('slideAndSpin', {
      createDebugAdapterTracker: () => ({
        onDidSendMessage({ event, command: answered, body }) {
          if (event === 'stopped') stop = body;
          if (answered === 'stackTrace' && stop) stops.push(stop);
          if (answered === 'stackTrace') stop = undefined;
        },
      }),
    });
  });
  after(() => tracker.dispose());
  beforeEach(async () => {
    await closeEverything();
    stops = [];
  });
  afterEach(async () => {
    vscode.debug.removeBreakpoints(vscode.debug.breakpoints);
    await vscode.debug.stopDebugging();
    await settlesOn(() => vscode.debug.activeDebugSession, undefined);
  });

  async function stopsAfter(action) {
    const before = stops.length;
    await action();
    await eventually(() => assert.ok(stops.length > before && vscode.debug.activeDebugSession));
    const lines = (await frames()).map(({ line }) => line).slice(0, 2);
    await settlesOn(() => vscode.window.activeTextEditor?.selection.active.line, lines[0] - 1);
    return lines;
  }
  const press = (key) => stopsAfter(() => vscode.commands.executeCommand(`workbench.action.debug.${key}`));
  const breakAt = (uri, line) =>
    vscode.debug.addBreakpoints([
      new vscode.SourceBreakpoint(new vscode.Location(uri, new vscode.Position(line - 1, 0))),
    ]);

  for (const name of ['sum.py', 'sum.c', 'sum.cpp', 'Sum.java', 'sum.cjs'])
    it(`goes forwards and backwards in ${name}`, async () => {
      const uri = sum(name);
      breakAt(uri, 8);
      await stopsAfter(async () => assert.equal(await command('debugSolution', uri), true));
      assert.deepEqual([await press('continue'), stops.at(-1).reason], [[8, 14], 'breakpoint']);
      await press('continue');
      assert.deepEqual(
        [await hover('found'), await hover('cells[i]'), await hover('row')],
        ['1', '2', '[1, 2]'],
      );
      assert.equal(await hover('row', 2), '(before the call) [1, 2]');
      assert.deepEqual([await press('reverseContinue'), await hover('found')], [[8, 14], '0']);
      vscode.debug.removeBreakpoints(vscode.debug.breakpoints);
      assert.deepEqual([(await press('stepOut'))[0], await hover('n')], [15, '3']);
      assert.equal((await press('stepBack'))[0], 14);
      await assert.rejects(hover('n'), /Not recorded/);
      assert.deepEqual(await press('stepInto'), [5, 14]);
      assert.deepEqual(await press('stepOver'), [6, 14]);
    });

  it('stops on a crash from the Testing view, and ends when the file is edited', async () => {
    const uri = file(
      'stepping/crash.py',
      `# 12100\nn = int(input())\nn -= 1\nprint(1 // n)\n"""${CASE}"""\n`,
    );
    await open(uri);
    await eventually(() =>
      assert.ok(extension.exports.testedSolutions().some((each) => `${each.uri}` === `${uri}` && each.tests)),
    );
    const debugFile = async () => {
      await vscode.commands.executeCommand('testing.debugCurrentFile');
      assert.ok(vscode.debug.activeDebugSession);
    };
    assert.deepEqual(
      [await stopsAfter(() => eventually(debugFile)), stops.at(-1).reason],
      [[4], 'exception'],
    );
    assert.deepEqual([await press('stepBack'), await hover('n')], [[3], '1']);
    await replace(uri, [2, 5, 2, 6], '2');
    await settlesOn(() => vscode.debug.activeDebugSession, undefined);
  });
});

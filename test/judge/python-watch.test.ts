import assert from 'node:assert/strict';
import { watched } from '../../src/judge/languages/python/watch';
import { WATCH_FILES, readTrace } from '../../src/judge/explaining/trace';
import { Builder } from '../../src/judge/building/builder';

/** The trace of a program, which must print and end as it does unwatched. */
function traceOf(lines, { input = '', bytes = 100_000 } = {}) {
  const text = lines.join('\r\n');
  return Builder.open({ path: 'a.py', text }, 512, new AbortController().signal, async (builder) => {
    const [toolchain] = builder.toolchains;
    const [original, copy] = await Promise.all([
      builder.build(toolchain),
      builder.build(toolchain, watched(text)),
    ]);
    const exchange = { write: { [WATCH_FILES.settings]: `3 ${bytes}\n` }, read: WATCH_FILES.trace };
    const [plain, run] = await Promise.all([original.run(input, 20_000), copy.run(input, 20_000, exchange)]);
    assert.deepEqual([run.stdout, run.ending], [plain.stdout, plain.ending], run.stderr);
    assert.equal(copy.habits.length, original.habits.length);
    return readTrace(run.file);
  });
}

const outline = ({ points }) => points.map(({ kind, line }) => `${kind} ${line}`);
const valuesAt = (point) => Object.fromEntries(point.values);

describe('a watched Python program', () => {
  it('shows its calls, the lines that ran and what it returns', async () => {
    const trace = await traceOf(
      [
        'from __future__ import annotations',
        'def 두배(row):',
        '\tfor i in range(2):',
        '\t\tif row[i]: row[i] *= 2',
        '\t\telse:',
        '\t\t\treturn None',
        '\treturn row, True',
        'print(두배([*map(int, open("in.txt").read().split())]))',
      ],
      { input: '2 4' },
    );
    assert.deepEqual(outline(trace), ['entry 2', 'exit 7', 'step 8', 'step 8']);
    const [entry, exit] = trace.points;
    assert.deepEqual(valuesAt(entry), { row: [2, 4] });
    assert.deepEqual([exit.ran, valuesAt(exit)], [[3, 4, 7], { row: [4, 8], 'return.0': [4, 8] }]);
  });

  it('shows collections of every kind, cut to size, and uses up no iterator', async () => {
    const { points } = await traceOf([
      'from collections import deque',
      'class Gear:',
      '    def __init__(self, top): self.teeth, self.top = "0110\\n", top',
      'rows = [deque([1, 2, 3, 4]), (True, None), ["7", "x"], [9]]',
      'flat, text, word, seen = list(range(20)), "NS", "word", {(1, 2)}',
      'numbered, train, state = {1: [5], 2: [6]}, [None, Gear(0), Gear(7)], ([[2]], 3)',
      'lazy = map(int, "12"); cycle = []; cycle.append(cycle)',
      'print(*lazy)',
    ]);
    assert.deepEqual(valuesAt(points.at(-1)), {
      rows: [
        [1, 2, 3],
        [1, null],
        ['7', null],
      ],
      flat: [0, 1, 2, 3, 4, 5, 6, 7, 8],
      text: 'NS',
      numbered: [null, [5], [6]],
      'train.teeth': [null, '0110', '0110'],
      'train.top': [null, 0, 7],
      'state.0': [[2]],
    });
  });

  it('is followed through closures, exceptions, a thread and exit()', async () => {
    const { points } = await traceOf([
      'import threading',
      'def main():',
      '    board = [2]',
      '    def fail():',
      '        for _ in "a": raise KeyError',
      '    try: fail()',
      '    except KeyError: board[0] = 4',
      '    print(board); exit()',
      'threading.Thread(target=main).start()',
    ]);
    const inside = points.filter(({ call }) => call.name);
    assert.deepEqual(
      inside.filter(({ kind }) => kind !== 'step').map((point) => [point.call.name, valuesAt(point).board]),
      [
        ['main', undefined],
        ['fail', [2]],
        ['fail', [2]],
        ['main', [4]],
      ],
    );
    assert.equal(points.at(-1).call.name, '');
  });

  it('runs on when the trace is full, as deep as it could unwatched', async () => {
    const trace = await traceOf(['def down(n): return n and 1 + down(n - 1)', 'print(down(990))'], {
      bytes: 500,
    });
    assert.equal(trace.isComplete, false);
  });
});

// The literals here are what released versions stored. They must keep opening.
import assert from 'node:assert/strict';
import { coveredPanelOf, readSavedPanel, withCovered } from '../../src/shared/stored/panel';
import {
  problemOfRemembered,
  readRemembered,
  withFirst,
  withNewNames,
} from '../../src/shared/stored/solutions';

describe('stored data', () => {
  const panel = {
    version: 1,
    case: { uri: 'file:///a.txt', name: 'a.txt', line: 0, input: '1\n2\n', problem: 12094, limit: 10 },
    step: 0,
    speed: 1,
  };
  const remembered = {
    version: 1,
    solutions: { 'file:///a.py': { problem: 12100, counterexample: '1\n2\n' } },
  };

  it('of version 1 opens whole', () => {
    assert.deepEqual(readSavedPanel(panel), {
      version: 3,
      case: { ...panel.case, chosen: 12094 },
      bookmark: { key: '12094 10 1\n2\n', step: 0 },
      speed: 1,
    });
    assert.deepEqual(JSON.parse(JSON.stringify(readRemembered(remembered))), {
      version: 3,
      solutions: { 'file:///a.py': { problem: 12100, counterexamples: [{ number: 1, input: '1\n2\n' }] } },
    });
  });

  it('of a panel of version 2 opens whole', () => {
    const stage = { name: 'stopped', message: 'Cancelled.' };
    const stored = {
      version: 2,
      case: { ...panel.case, selection: { start: 0, end: 3 }, chosen: 12094 },
      judging: { uri: 'file:///a.py', fingerprint: 'abc', problem: 12094, round: 1, stage },
      trace: { input: '1\n2\n', text: '2' },
      bookmark: { key: '12094 10 1\n2\n', step: 1, detour: { kind: 'tiles', from: 0, steps: ['L'] } },
      speed: 2,
    };
    assert.deepEqual(readSavedPanel(stored), { ...stored, version: 3 });
  });

  describe('of a verdict of version 2', () => {
    const failure = { verdict: 'wrong-answer', input: '1\n2\n', expected: 2, actual: '0', stderr: '', ms: 1 };
    const report = {
      problem: 12100,
      verdict: 'wrong-answer',
      tool: 'GCC',
      otherTools: [],
      passed: 0,
      total: 9,
      failure,
      advice: [],
    };
    const opened = (more) => {
      const stage = { name: 'judged', report: { ...report, ...more } };
      const judging = { uri: 'file:///a.c', fingerprint: 'abc', problem: 12100, round: 0, stage };
      return JSON.parse(
        JSON.stringify(readSavedPanel({ version: 2, judging, speed: 1 }).judging.stage.report),
      );
    };

    it('has its stage and evidence as a fault, its repair as a fix, and no percentages', () => {
      const evidence = { kind: 'lost-line', step: 1 };
      const repair = { line: 3, was: 'a', text: 'b' };
      const suspects = [{ line: 4, reason: { code: 'runs-when-wrong', wrong: 90, right: 10 } }];
      assert.deepEqual(opened({ where: { stage: 'search', evidence, suspects }, repair }), {
        ...report,
        where: {
          faults: [{ part: 'search', checks: [], example: evidence }],
          suspects: [{ line: 4, reason: { code: 'runs-when-wrong' } }],
        },
        fix: { changes: [repair] },
      });
    });

    it('keeps evidence that has no stage, a crash’s line, and the lack of a search', () => {
      const evidence = { kind: 'one-sided', passing: [[2]] };
      assert.deepEqual(opened({ where: { evidence, suspects: [] } }).where.faults, [
        { checks: [], example: evidence },
      ]);
      const suspects = [{ line: 4, reason: { code: 'crashes', message: 'x' } }];
      assert.deepEqual(opened({ where: { stage: 'crash', suspects } }).where, { faults: [], suspects });
      assert.deepEqual(opened({}), report);
    });
  });

  it('of solutions of version 2 opens whole, and version 3 adds the milestones', () => {
    const facts = {
      problem: 12100,
      namedThen: null,
      counterexamples: [{ number: 2, input: '1\n2\n' }],
      tool: 'pypy',
    };
    const later = { ...facts, milestones: [{ problem: 12100, build: 'b', isAccepted: true }] };
    for (const [version, a] of [
      [2, facts],
      [3, later],
    ])
      assert.deepEqual(JSON.parse(JSON.stringify(readRemembered({ version, solutions: { a } }))), {
        version: 3,
        solutions: { a },
      });
  });

  it('of a covered panel goes before its webview’s, which keeps the step', () => {
    const later = { ...panel.case, line: 7 };
    const { case: shown, bookmark } = withCovered({ ...panel, step: 2 }, coveredPanelOf({ case: later }));
    assert.deepEqual([shown, bookmark.step], [later, 2]);
    assert.deepEqual(withCovered(panel, undefined), readSavedPanel(panel));
  });

  it('of a damaged panel is not trusted', () => {
    const damaged = [
      null,
      'text',
      { ...panel, version: 99 },
      { ...panel, step: -1 },
      { ...panel, case: null },
      { ...panel, case: { ...panel.case, limit: 99 } },
    ];
    assert.deepEqual(damaged.filter(readSavedPanel), []);
  });

  it('of solutions keeps what is sound, and leaves a later version alone', () => {
    const kept = { number: 1, input: '1\n2\n' };
    const { solutions } = readRemembered({
      version: 1,
      solutions: { a: { problem: 1, counterexample: '1\n2\n' }, b: null, c: { counterexamples: [7, kept] } },
    });
    assert.deepEqual([solutions.a.problem, solutions.a.counterexamples], [undefined, [kept]]);
    assert.deepEqual(solutions.c.counterexamples, [kept]);
    assert.deepEqual(readRemembered(7).solutions, {});
    assert.equal(readRemembered({ version: 99 }), undefined);
  });

  it('of counterexamples has each once, under its first number, the last found first', () => {
    const kept = ['a', 'b', 'c', 'a'].reduce(withFirst, []);
    assert.deepEqual(
      kept.map(({ number, input }) => number + input),
      ['1a', '3c', '2b'],
    );
  });

  it('of a solution that is renamed over another loses the counterexamples of neither', () => {
    const old = { problem: 12100, counterexamples: withFirst([], 'a') };
    const taken = { problem: 14891, counterexamples: withFirst([], 'b') };
    const counterexamples = [
      { number: 2, input: 'a' },
      { number: 1, input: 'b' },
    ];
    for (const solutions of [
      { old, taken },
      { taken, old },
    ])
      assert.deepEqual(
        withNewNames(solutions, (uri) => ({ old: 'taken' })[uri]),
        { taken: { problem: 12100, counterexamples } },
      );
    assert.deepEqual(
      withNewNames({ old, taken }, (uri) => ({ old: 'taken', taken: 'old' })[uri]),
      { taken: old, old: taken },
    );
  });

  it('of a chosen problem holds until the file names something new', () => {
    const table = [
      [{ problem: 12100, namedThen: null }, undefined, 12100],
      [{ problem: 12100, namedThen: null }, 14891, 14891],
      [{ problem: 12100, namedThen: 12094 }, 12094, 12100],
      [{ problem: 12100, namedThen: 12094 }, 14891, 14891],
      [{}, 14891, 14891],
      // Version 1 does not say which came first, so the user is asked.
      [{ problem: 12100 }, 14891, undefined],
      [{ problem: 12100 }, undefined, 12100],
    ];
    for (const [facts, named, problem] of table) assert.equal(problemOfRemembered(facts, named), problem);
  });
});

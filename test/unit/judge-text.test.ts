import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as v from 'valibot';
import { toJson } from '../../src/cli/judge-json';
import { toText } from '../../src/cli/judge-text';
import { times } from '../../src/core/arrays';
import { useBundle } from '../../src/core/translate';
import { REPORT } from '../../src/shared/report';
import { describeSuspect, describeWhere } from '../../src/shared/wording/where';

const board = (text) => text.split('/').map((row) => row.split(' ').map(Number));

function reportOf(more, input = '2\n2 2\n0 4\n', problem = 12100) {
  const failure = { verdict: 'wrong-answer', input, expected: 8, actual: '4\n', stderr: '', ms: 1 };
  const counts = { passed: 3, total: 90, otherTools: [], advice: [] };
  return v.parse(REPORT, { problem, verdict: 'wrong-answer', tool: 'GCC', failure, ...counts, ...more });
}

/** The lines under the sentences. */
function drawn(evidence, ...input) {
  const text = toText(reportOf({ where: { evidence, suspects: [] } }, ...input), 'a.c');
  return text
    .split('Where it goes wrong:\n')[1]
    .split(/\n\n(?:The winning line|No suspect)/)[0]
    .split('\n\n')
    .slice(1)
    .join('\n\n')
    .split('\n');
}

const WRONG_MOVE = {
  kind: 'wrong-move',
  before: board('2 2/0 4'),
  own: board('2 2/4 0'),
  right: board('4 0/4 0'),
  direction: 'L',
  isDirectionSure: true,
  isTurned: false,
  hasHoles: false,
  path: [],
};
const suspects = [
  { line: 12, reason: { code: 'repairs' } },
  { line: 7, reason: { code: 'mends-some', mended: 2, failed: 5 } },
];
const where = { stage: 'rules', evidence: WRONG_MOVE, suspects };
const repair = { line: 12, was: '  if (a != b)\r', text: '  if (a == b)\r' };

describe('the judge’s text', () => {
  it('has the stage, the boards, the winning moves, the suspects and, last, the fix', () => {
    const text = toText(reportOf({ where, repair }), 'src/a.c');
    assert.deepEqual(text.slice(text.indexOf('Where it goes wrong')).split('\n'), [
      'Where it goes wrong:',
      describeWhere(where),
      '',
      'Before    Your program    By the rules',
      ' 2  2     [2][2]          [4][0]',
      ' 0  4      4  0            4  0',
      '',
      'The winning line, which makes 8:',
      '1. Left  2. Up',
      '',
      'Suspect lines, likeliest first:',
      `src/a.c:12: ${describeSuspect(suspects[0])}`,
      `src/a.c:7: ${describeSuspect(suspects[1])}`,
      '',
      'With this change to line 12, it passes every test.',
      '-   if (a != b)',
      '+   if (a == b)',
    ]);
  });

  it('says so if nothing was found, and shows the winning line', () => {
    const nothing = { suspects: [] };
    const text = toText(reportOf({ where: nothing }), 'a.c');
    assert.ok(
      text.endsWith(`${describeWhere(nothing)}\n\nThe winning line, which makes 8:\n1. Left  2. Up`),
      text,
    );
    assert.match(toText(reportOf({}, '1\n8\n'), 'a.c'), /Your output:\n4\n\nNo move is needed/);
  });

  it('says that the search was stopped, and why no changed copy was run', () => {
    const lastLine = (more) =>
      toText(reportOf({ where: { ...where, ...more } }), 'a.c')
        .split('\n')
        .at(-1);
    assert.match(lastLine({ isUnfinished: true }), /^The search for a line and a fix was stopped/);
    assert.match(lastLine({ escape: { text: 'popen', line: 3 } }), /^Line 3 has popen, .* no changed copy/);
  });

  it('lists the winning line once, with the lost move marked', () => {
    const lost = { evidence: { kind: 'lost-line', step: 1 }, suspects: [] };
    assert.deepEqual(toText(reportOf({ where: lost }), 'a.c').match(/^1\. .*/gm), ['1. Left  [2. Up]']);
  });

  it('draws a misread board of another shape', () => {
    assert.deepEqual(drawn({ kind: 'misread-board', own: board('2/0 16'), right: board('2 2/0 4') }), [
      'Your program    Input',
      '  2              2 [2]',
      '  0 [16]         0 [4]',
    ]);
  });

  it('draws a wrong board once if it is also the wrong move', () => {
    const { failure, ...report } = reportOf({}, '1\n2 left\n2 2\n0 4\n', 'swea-6109');
    const drawings = (ownBoard, where) =>
      toText({ ...report, failure: { ...failure, ownBoard }, where }, 'a.c').match(
        / {4}(By the rules|Right answer)/g,
      ).length;
    assert.deepEqual(
      [
        drawings(WRONG_MOVE.own, undefined),
        drawings(WRONG_MOVE.own, where),
        drawings(board('0 0/0 0'), where),
      ],
      [1, 1, 2],
    );
  });

  it('puts wide boards under each other', () => {
    const wide = times(12, () => times(12, () => 1024));
    const lines = drawn({ ...WRONG_MOVE, before: wide, own: wide, right: wide });
    assert.deepEqual([lines[0], lines[14], lines[28]], ['Before', 'Your program', 'By the rules']);
  });

  it('draws only the gears of a long train that differ', () => {
    const before = times(20, () => 0b10000000);
    const turn = { gear: 10, spin: 1 };
    const evidence = { kind: 'wrong-turn', step: 1, turn, before, own: before, states: [] };
    const right = before.map((gear, index) => (index === 10 ? 0b01000000 : gear));
    assert.deepEqual(drawn({ ...evidence, right }, `20\n${'10000000\n'.repeat(20)}1\n11 1\n`, 15662), [
      'Gear    Before the turn             Your program                By the rules',
      '11       1  0  0  0  0  0  0  0     [1][0] 0  0  0  0  0  0     [0][1] 0  0  0  0  0  0',
    ]);
  });

  it('lets no crash message steer the terminal', () => {
    const crash = {
      stage: 'crash',
      suspects: [{ line: 3, reason: { code: 'crashes', message: '\x1b[2J!' } }],
    };
    assert.match(toText(reportOf({ where: crash }), 'a.c'), /^a\.c:3: .* \[2J!$/m);
  });
});

describe('the judge’s JSON', () => {
  it('has an array of lines whenever the line was looked for, and else neither key', () => {
    assert.deepEqual(JSON.parse(toJson(reportOf({ where: { suspects: [] } }))).where.lines, []);
    const json = JSON.parse(toJson(reportOf({})));
    assert.deepEqual(['where' in json, 'repair' in json], [false, false]);
  });
});

describe('the judge’s report in Korean', () => {
  const bundle = JSON.parse(fs.readFileSync('l10n/bundle.l10n.ko.json', 'utf8'));
  beforeEach(() => useBundle(bundle));
  afterEach(() => useBundle(undefined));

  it('has no English word of ours', () => {
    const { before, own, right } = WRONG_MOVE;
    const train = times(20, () => 0b10000000);
    const gears = { own: train, right: train.map(() => 1) };
    const reports = [
      reportOf({ where, repair: { line: 12, was: '1', text: '2' }, compiler: { text: '?', errors: [] } }),
      reportOf({ failure: { ...reportOf({}, '1\n8\n').failure, actual: '', stderr: '?' } }),
      ...[
        { kind: 'damaged-start', own, right, after: before, path: [] },
        { kind: 'one-sided', passing: before },
        { kind: 'misread-board', own, right },
        { kind: 'misread-train', ...gears },
        { kind: 'wrong-turn', step: 1, turn: { gear: 0, spin: 1 }, before: train, states: [], ...gears },
      ].map((evidence) => ({ ...reportOf({}), where: { evidence, suspects: [] } })),
    ];
    for (const report of reports) assert.doesNotMatch(toText(report, 'a.c'), /[a-z]{2}/);
  });

  it('keeps its boards under their titles', () => {
    const lines = toText(reportOf({ where }), 'a.c').split('\n');
    const top = lines.findIndex((line) => line.startsWith('이동 전'));
    assert.deepEqual(lines.slice(top, top + 2), [
      '이동 전    내 프로그램    규칙대로',
      ' 2  2      [2][2]         [4][0]',
    ]);
  });

  it('differs as JSON only in its sentences', () => {
    const report = reportOf({ where, repair, advice: [{ code: 'reads-a-file', line: 2 }] });
    const korean = toJson(report);
    useBundle(undefined);
    const bare = (json) => JSON.parse(json, (key, value) => (key === 'message' ? '' : value));
    assert.notEqual(korean, toJson(report));
    assert.deepEqual(bare(korean), bare(toJson(report)));
  });
});

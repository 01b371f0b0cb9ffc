import assert from 'node:assert/strict';
import { EASY } from '../../src/core/problems/best-tile';
import { SWEA_PUSH } from '../../src/core/problems/one-move';
import { expectedOf } from '../../src/judge/checking/output/expected';
import { faultsOfFormat, inRightFormat } from '../../src/judge/checking/output/format-faults';
import { firstWrongCase } from '../../src/judge/checking/output/printed';

describe('a program’s output', () => {
  const expected = expectedOf(SWEA_PUSH, SWEA_PUSH.parse('2\n2 left\n2 2\n0 8\n1 up\n16\n'));
  const faultsIn = (output) => faultsOfFormat(output, expected).map(({ code }) => code);

  it('is right whatever the space around it, and with nothing else', () => {
    const { isPrinted } = expectedOf(EASY, EASY.parse('1\n64\n'));
    assert.deepEqual(
      ['64', ' 64 \r\n\n', '', '064', '64.0', '6 4', '64\n64'].filter((output) => isPrinted(output)),
      ['64', ' 64 \r\n\n'],
    );
  });

  for (const [output, ...codes] of [
    ['#1 \r\n4 0 \r\n8 0 \r\n#2\r\n16\r\n\r\n'],
    ['4 0\n8 0\n16\n', 'no-heading'],
    ['#0\n4 0\n8 0\n#1\n16\n', 'counted-from-zero'],
    ['Case #1:\n4 0\n8 0\nCase #2:\n16\n', 'wrong-heading'],
    ['#1\n4 0\n8 0\n#1\n16\n', 'wrong-heading'],
    ['1\n4 0\n8 0\n2\n16\n', 'wrong-heading'],
    ['#1 4 0\n8 0\n#2 16\n', 'wrong-layout'],
    ['#1\n[4, 0]\n[8, 0]\n#2\n[16]\n', 'wrong-layout'],
    ['#1\n40\n80\n#2\n16\n', 'wrong-layout'],
    ['# 1\n4 0\n8 0\n\n# 2\n16\n', 'wrong-heading', 'wrong-layout'],
  ])
    it(`${JSON.stringify(output)} has right answers, and ${codes.join(' and ') || 'no fault'}`, () => {
      assert.deepEqual(faultsIn(output), codes);
      assert.ok(expected.isPrinted(inRightFormat(output, expected)));
    });

  for (const [output, wrong] of [
    ['#1\n4 0\n8 0\n#2\n-2147483648\n', { wrongCase: 1, ownBoard: [[-(2 ** 31)]] }],
    ['#1\n4\n8\n#2\n16\n', { wrongCase: 0, ownBoard: [[4], [8]] }],
    ['#1\n4 0\n8 0\n', { wrongCase: 1 }],
    ['', {}],
  ])
    it(`${JSON.stringify(output)} has a wrong answer, and no fault of format`, () => {
      assert.deepEqual([faultsIn(output), firstWrongCase(output, expected)], [[], wrong]);
    });
});

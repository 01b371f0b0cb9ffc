import assert from 'node:assert/strict';
import { afterTurn, rotated } from '../../src/core/gears/train';
import { detailsOf } from '../../src/shared/wording/where';
import { splitFrames } from '../../src/webview/judge/frames';
import { tileLook } from '../../src/webview/tiles/tile';

describe('a stack trace', () => {
  const traces = {
    Python: [
      'my/풀이 (1).py',
      'File "풀이 (1).py", line 12, in go\nFile "/lib/풀이 (1).py", line 3',
      [[12, 1]],
    ],
    Java: ['Sol.java', 'at java.util.List.get(MySol.java:9)\n\tat Main.go(Sol.java:31)', [[31, 1]]],
    Node: [
      'a.js',
      'a.js:4\n    at go (a.js:4:17)\n    at node:internal/a.js:1:2',
      [
        [4, 1],
        [4, 17],
      ],
    ],
    'a sanitizer': ['a.c++', '#0 0x4011d6 in go(int) a.c++:7:5\n#1 0x1 in x C:\\lib\\a.c++:8', [[7, 5]]],
  };
  for (const [kind, [name, text, places]] of Object.entries(traces))
    it(`of ${kind} links the user’s frames alone, and loses no text`, () => {
      const parts = splitFrames(text, name);
      assert.deepEqual(
        parts.flatMap(({ line, column }) => (line ? [[line, column]] : [])),
        places,
      );
      assert.equal(parts.map((part) => part.text).join(''), text);
    });
});

describe('a wrong turn', () => {
  // Gear 1 turns clockwise and takes gear 2 along; gear 3 stays.
  const before = [0b00100000, 0b10000000, 0b01000000];
  const turn = { gear: 0, spin: 1 };
  const right = afterTurn(before, turn);
  const cases = [
    [1, before[1], 'Gear 2 should have turned counter-clockwise, and is as it was.'],
    [1, rotated(before[1], 1), 'Gear 2 turned the wrong way: it should turn counter-clockwise.'],
    [0, rotated(before[0], 2), 'Gear 1 turned by more than one tooth.'],
    [2, rotated(before[2], 1), 'Gear 3 turned, and should not have.'],
    [0, 0, 'Gear 1 has teeth that no turn gives.'],
  ];
  for (const [gear, teeth, sentence] of cases)
    it(`says “${sentence}”`, () => {
      const own = right.with(gear, teeth);
      assert.deepEqual(detailsOf({ kind: 'wrong-turn', step: 1, turn, before, own, right }), [sentence]);
    });
});

describe('a number that is no tile', () => {
  it('is not drawn as one', () =>
    assert.deepEqual(
      [6, -2, 0.5, 1025, -(2 ** 31), 2 ** 62]
        .map((value) => tileLook(value, 24))
        .map(({ label, classes }) => `${label} ${classes.split(' ')[0]}`),
      ['6 odd', '-2 odd', '0.5 odd', '1025 odd', '-2e9 odd', '5e18 odd'],
    ));
});

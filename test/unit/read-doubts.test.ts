import assert from 'node:assert/strict';
import { findingAt } from '../../src/core/input/finding-at';
import { optionsForPath, readCases } from '../../src/core/input/read';
import { B2, B3, G2, G4, ROWS3, oneLine, prefixed, spacedTeeth, summary, table } from '../support/reading';

const numbered = (text, format, first = 1) => text.replace(/^(?=.)/gm, () => format(first++));
const BOARD3 = [
  [2, 0, 4],
  [8, 8, 0],
  [0, 16, 2],
];

describe('the reader drops nothing in silence', () => {
  table('a 4 above four gears', {
    'after a label': [`반례: 4\n${G4}`, [`${G4}!unused-count`]],
    'with a counter': [`톱니바퀴 4개\n${G4}`, [`${G4}!unused-count`]],
    'above a label': [`4\n톱니 상태\n${G4}`, [`${G4}!unused-count`]],
    'named in a line comment': [prefixed('// ', `T=4\n${G4}`), [`4\n${G4}`], 'a.cpp'],
    'named in a block comment': [`/*\nT = 4\n${G4}*/`, [`${G4}!unused-count`], 'a.cpp'],
    'in a heading': [`예제 입력 4\n${G4}\n반례 4\n${G4}\n#4\n${G4}\n4)\n${G4}`, [G4, G4, G4, G4]],
    'as an ordinal': [`3 번\n${G4}4 번\n${G4}`, [G4, G4]],
    'after a 3 in the same place': [`3\n${G4}\n4\n${G4}`, ['gear-count@5', `4\n${G4}!count-or-heading`]],
    'with other words': [`4 case\n${G4}`, [`4\n${G4}!count-or-heading`]],
    'as the answer above': [`${G4}답: 4\n${G4}오답: 4\n${G4}`, [`${G4}=4`, G4, G4]],
    'as the count of cases': [`4\n${G4.repeat(4)}`, [G4, G4, G4, G4]],
    'as the T of the first of two': [`4\n${G4}\n${G4}`, [`4\n${G4}`, G4]],
    'in a file that names the problem': [`반례: 4\n${G4}`, [G4], '14891.txt'],
  });

  for (const label of [
    '예시2)',
    '예시)',
    '예제 2',
    '[예제 2]',
    '예시2.',
    'test2 -',
    'case 2>',
    '예제 입력 1 복사',
  ])
    it(`a 4 after the label ${label}`, () => {
      const text = `${label} 4\n${G4}`;
      assert.deepEqual(summary(text + text), [`${G4}!unused-count`, `${G4}!unused-count`]);
    });

  for (const form of ['**#**', '__#__', '<b>#</b>', '*#*', '- **#**', '**#**.', '**#**: 반례', '**# 반례**'])
    it(`no T, N or answer in the headings ${form}`, () => {
      for (const [body, read] of [
        [G4, G4],
        [`${G4}\n`, G4],
        [`\n~~~\n${G4}~~~\n\n`, G4],
        [G2, G2],
        [ROWS3, B3],
        [B3, B3],
      ]) {
        const text = [1, 2, 3, 4, 5].map((n) => `${form.replace('#', n)}\n${body}`).join('');
        assert.deepEqual(summary(text), Array(5).fill(read));
      }
    });

  table('other numbers in bold', {
    'a 4 alone': [`**4**\n${G4}`, [`4\n${G4}!count-or-heading`]],
    'answers that count up': [`${G4}**1**\n\n${G4}**2**\n\n${G4}`, [`${G4}=1`, `${G4}=2`, G4]],
    'answers between headings': [`**1**\n${G4}**7**\n\n**2**\n${G4}**9**\n`, [`${G4}=7`, `${G4}=9`]],
    'each K': [(G2 + G4).replace(/(?<=\d{8}\n)\d(?=\n)/g, '**$&**'), [G2, G4]],
    'each N': [`**1**\n16\n\n**2**${B2.slice(1)}`, ['1\n16\n', B2]],
  });

  table('cells that are not plain numbers', {
    'blank in a table': ['|2| |4|\n|-|-|-|\n| | | |\n|4| |2|\n', ['blank-cell@1']],
    'blank between commas': ['2,,4\n,,\n4,,2\n', ['not-a-number@2']],
    'blank at the edge': ['2,2,\n4,8,\n,,16\n', ['2\n2 2\n4 8\n=16!left-out']],
    'blank between tabs': ['2\t\t4\n\t\t\n4\t\t2\n', ['2\n2 4\n4 2\n!wider-row']],
    'blank on the left': ['| |2|4|\n| |4|8|\n', [`${B2}!wider-row`]],
    dots: ['2 2 .\n4 8 .\n. . 16\n', ['blank-cell@1']],
    'dots under N': ['3\n2 . 4\n8 8 .\n. 16 2\n', ['blank-cell@2']],
    dashes: ['2 2 -\n4 8 -\n- - 16\n', ['blank-cell@1']],
    bold: ['2 0 **4**\n8 8 **0**\n**0** __16__ <b>2</b>\n', [B3]],
    'code in a table': ['|2|0|`4`|\n|8|8|`0`|\n|`0`|16|2|\n', [B3]],
    bracketed: ['2 4 (4)\n4 8 (2)\n(2) 4 4\n', ['blank-cell@1']],
    'a power': ['2\n2 2\n4 2^10\n', ['not-a-number@3']],
    'a raised power': ['2\n2 2¹⁰\n4 2\n', ['not-a-number@2']],
    'a product': ['2\n2 2\n4 2 * 4\n', ['not-a-number@3']],
    symbols: ['2 2 ⬜\n4 8 ⬜\n⬜ ⬜ 16\n', ['blank-cell@1']],
    'dots in a comment': ['/*\n2 2 .\n4 8 .\n. . 16\n*/', ['blank-cell@2'], 'a.c'],
    'a shift': ['2\n2 2\n4 2 << 3\n', ['not-a-number@3']],
    'a power alone': ['1\n2**10\n', ['not-a-number@2']],
  });

  table('more than the first case', {
    'two arrays on a line': [`a = [[2, 4], [4, 8]]; b = ${JSON.stringify(BOARD3)}`, [B2, B3], 'a.py'],
    'arrays with their answers': ['[[2,4],[4,8]] => 8 and [[2,4],[4,8]] => 16', [`${B2}=8`, `${B2}=16`]],
    'turns after a blank line': [`${G4}\n3 -1\n3 -1\n3 -1\n`, [`${G4}!left-out`]],
    'five lines with five answers': ['2 2 4 4 8 => 8\n'.repeat(5), Array(5).fill(`${B2}=8`)],
    'the same under a count': [`5\n${'2 2 4 4 8 => 8\n'.repeat(5)}`, Array(5).fill(`${B2}=8`)],
    'five rows under their N': [`5\n${oneLine(B2).repeat(5)}`, [`5\n${oneLine(B2).repeat(5)}`]],
  });

  table('ordinary files', {
    'quoted cells': [B3.replace(/\d+/g, '"$&"').replaceAll(' ', ','), [B3], 'a.csv'],
    'some quoted cells': ['2\n2,"4"\n"4",8\n', [B2], 'a.csv'],
    'quoted gears': [G4.replace(/-?\d+/g, '"$&"').replaceAll(' ', ';'), [G4], 'a.csv'],
    'printed JSON': [JSON.stringify(BOARD3, null, 2), [B3], 'a.json'],
    'printed JSON with answers': [
      JSON.stringify(
        [
          { n: 3, board: BOARD3, answer: 16 },
          {
            n: 2,
            board: [
              [2, 4],
              [4, 8],
            ],
            answer: 8,
          },
        ],
        null,
        '\t',
      ),
      [`${B3}=16`, `${B2}=8`],
      'a.json',
    ],
    'a single cell before more code': ['s = `1\n16`.split("\\n");', ['1\n16\n'], 'a.js'],
    'an answer with no space': [prefixed('//', `${B3}ans16`), [`${B3}=16`], 'a.cpp'],
    'turns that count up': [
      G4.replace('2\n2 1\n4 -1', '4\n1 1\n2 -1\n3 1\n4 1'),
      [G4.replace('2\n2 1\n4 -1', '4\n1 1\n2 -1\n3 1\n4 1')],
    ],
    'only the gears numbered': [
      G4.replace(/^(?:\d{8}\n)+/, (gears) => numbered(gears, (n) => `${n}: `)),
      [G4],
    ],
  });

  for (const format of [
    (n) => `${n} `,
    (n) => `${n}\t`,
    (n) => `${n}: `,
    (n) => `${n}. `,
    (n) => `  ${n} | `,
  ]) {
    it(`line numbers as ${JSON.stringify(format(1))}`, () => {
      for (const text of [B2, B3, G2, G4])
        for (const first of [1, 98]) assert.deepEqual(summary(numbered(text, format, first)), [text]);
      assert.deepEqual(summary(numbered(ROWS3, format)), [B3]);
      assert.deepEqual(summary(numbered(spacedTeeth(G4), format)), [G4]);
    });
  }
});

describe('the reader invents', () => {
  table('no case from', {
    'a list in comments': ['// 1 : up\n// 2 : down\n', ['no-case'], 'a.cpp'],
    'a list in notes': ['1 - up\n2 - down\n', ['no-case']],
    'a list with arrows': ['# 1 -> 위\n# 2 -> 아래\n', ['no-case'], 'a.py'],
    'a column of numbers': [`점수\n1\n2\n4\n8\n\n${G4}`, [G4]],
    'two numbers amid a paragraph': [`메모\n1\n2\n여기까지\n\n${B3}`, [B3]],
    'two numbers on a line of one': ['오늘 푼 문제는\n1 2\n입니다', ['no-case']],
    'two numbers in a wrapped sentence': ['it took\n1\n2 tries', ['no-case']],
    'two numbers that stand apart': [`Chapter\n\n1\n\n4\n\nThe end\n\n${B3}`, [B3]],
    'two numbers that are no tiles': [`page\n1\n3\nand so on\n\n${B3}`, [B3]],
    pairs: ["f([['a', 1], ['b', 2]])", ['no-case'], 'a.js'],
    'named constants': ['// N = 1\n// K = 2\n', ['no-case'], 'a.c'],
    'rules side by side': ['2 2 -> 4 0\n4 4 -> 8 0\n', ['no-case']],
    'a rule as long as a case': ['2 2 2 4 4 -> 4 2 8 0 0\n', ['no-case']],
  });

  table('nothing in a 1×1 board', {
    'under a title': ['가장 작은 것\n1\n16\n', ['1\n16\n']],
    'between titles': [`first\n1\n16\nsecond\n${B2}`, ['1\n16\n', B2]],
    'that is called a counterexample': ['반례\n1\n16\n꼭 해 보세요', ['1\n16\n']],
    'with its answer': ['이것\n1\n16\n답: 16', ['1\n16\n=16']],
    'in a fence': ['try\n```\n1\n16\n```\nfirst', ['1\n16\n']],
    'with a blank line': ['1\n\n16\n', ['1\n16\n']],
  });

  const asides = [
    '2 2 2 -> 4 2 0',
    '\n2 2 2 -> 4 2 0',
    '왼쪽: 2 2 2 -> 4 2 0',
    'so 2 + 2 -> 4',
    '2 -> 4',
    'time -> 4 ms',
    'time -> 4',
    '실행 결과: 4 ms',
    'result: 3 초',
    '출력\n4 ms',
    '1 : up',
    '1 -> up',
    '=> 2^4',
    'see output1.txt',
  ];
  for (const aside of asides) {
    it(`no answer from ${JSON.stringify(aside)}`, () => {
      assert.deepEqual(summary(`${B3}${aside}\n`), [B3]);
      assert.deepEqual(summary(`${B3}${aside}\n답: 16`), [`${B3}=16`]);
    });
  }
  it('no answer from a variable', () => assert.deepEqual(summary(`/*\n${B3}*/\nint ans = 0;`, 'a.c'), [B3]));
});

describe('a case’s problem', () => {
  const named = {
    'is open without a name': [B3, 'a.txt', ['12094 12100']],
    'comes from a title': [`2048 (Easy)\n${B3}`, 'a.txt', ['12100']],
    'comes from an address': [`https://www.acmicpc.net/problem/12100\n\n${B3}`, 'a.md', ['12100']],
    'comes from a folder’s title': [B3, '2048_easy/tests/in.txt', ['12100']],
    'comes from a comment': [`/*\nBOJ 12100\n${B3}\n12094\n\n${B3}*/`, 'a.c', ['12100', '12094']],
    'does not come from code': [`int a = 12100;\n/*\n${B3}*/`, 'a.c', ['12094 12100']],
    'does not come from a measurement': [`메모리 12100 KB\n${B3}`, 'a.md', ['12094 12100']],
    'holds until the next name': [
      `# 12100\n${B3}\n${G4}\n${B3}\n# 12094\n12100과 비슷\n${B3}`,
      'a.md',
      ['12100', '14891', '12100', '12094'],
    ],
    'is in doubt with two names': [`12100 and 12094\n${B3}`, 'a.txt', ['12094 12100 two-names']],
    'follows the path before the text': [`12094\n\n${B3}`, '12100.txt', ['12100 12094 two-names']],
    'follows a name before the layout': [G4, '15662/in.txt', ['15662 other-layout']],
    'follows a title before the layout': [`톱니바퀴 (2)\n${G4}`, 'a.md', ['15662 other-layout']],
    'follows the layout if the name cannot hold it': [G2, '14891/in.txt', ['15662 other-layout']],
    'ignores a name of the other puzzle': [G4, '12100/in.txt', ['14891']],
  };
  for (const [name, [text, path, expected]] of Object.entries(named)) {
    it(name, () =>
      assert.deepEqual(
        readCases(text, optionsForPath(path)).findings.map(({ problems, warnings }) =>
          [...problems, ...warnings.map(({ code }) => code)].join(' '),
        ),
        expected,
      ),
    );
  }
});

describe('the case under the cursor', () => {
  for (const heading of ['# case 2', '예제 입력 2', '2 번', '#2', '## 모서리\n\n```', '\n한쪽으로 몰린 판']) {
    it(`takes in the heading ${JSON.stringify(heading)}`, () => {
      const parts = [`notes\n${B3}예제 출력 1\n16\n여기서 틀림\n`, `${heading}\n${B2}=> 8\n`, `  ${G4}끝`];
      const reading = readCases(parts.join(''));
      let offset = 0;
      for (const [index, part] of parts.entries()) {
        for (const end = offset + part.length; offset < end; offset++) {
          if (offset === parts[0].length && heading.startsWith('\n')) continue;
          assert.equal(findingAt(reading, offset), reading.findings[index], `at ${offset}`);
        }
      }
    });
  }

  it('is the nearest of those wanted', () => {
    const text = `${G4}\n${B3}\n${B2}\n${G2}`;
    const reading = readCases(text);
    const gears = reading.findings.filter(({ kind }) => kind === 'gears');
    assert.equal(findingAt(reading, text.indexOf(B3), gears), gears[0]);
    assert.equal(findingAt(reading, text.indexOf('4 8'), gears), gears[1]);
    assert.equal(findingAt(reading, 0, []), undefined);
  });
});

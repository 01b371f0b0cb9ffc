import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isPlainlyInput } from '../../src/core/input/evidence';
import { findingAt } from '../../src/core/input/finding-at';
import { lineColumnsIn } from '../../src/core/input/line-column';
import { optionsForPath, readCases } from '../../src/core/input/read';
import { outputOf } from '../../src/core/problems/problem';
import { PROBLEMS } from '../../src/core/problems/registry';
import { answersTo } from '../../src/core/solve';
import { describeLens } from '../../src/shared/wording/lenses';
import { bareCases, holds, pushes, puzzles } from '../support/arbitraries';
import { B2, B3, G2, G4, escaped, oneLine, prefixed, spacedTeeth } from '../support/reading';

/** Each finding as `problem #case move =stated !warning`, or as `code@line`. A stated board shows its first row. */
function outline(text, path = 'input.txt') {
  const { findings, refusal } = readCases(text, optionsForPath(path));
  if (refusal) return [refusal.code];
  return findings.map(({ error, puzzle, problems, inBatch, stated, warnings }) =>
    error
      ? `${error.code}@${lineColumnsIn(text)(error.span.start).line + 1}`
      : [
          problems[0],
          inBatch && `#${inBatch.index + 1}`,
          puzzle.direction,
          stated && `=${stated.value[0] ?? stated.value}`,
          ...warnings.map(({ code }) => `!${code}`),
        ]
          .filter(Boolean)
          .join(' '),
  );
}

function table(title, rows) {
  describe(title, () => {
    for (const [name, [text, expected, path]] of Object.entries(rows))
      it(name, () => assert.deepEqual(outline(text, path), expected));
  });
}

const TEETH = spacedTeeth('10110010\n01011100\n11000110\n00101011\n');
const M1 = `1\n${TEETH}3 1\n`;
const M2 = `2\n${TEETH}2 1\n4 -1\n`;
const M4 = `4\n${TEETH}2 1\n4 -1\n1 1\n1 1\n`;
const magnets = (...notes) => notes.map((note, at) => `swea-4013 #${at + 1} ${note}`.trim());

const P1 = '1 down\n8\n';
const P2 = '2 left\n2 2\n0 4\n';
const P3 = '3 up\n2 0 4\n2 8 0\n0 16 2\n';
const [AFTER2, AFTER3] = ['4 0\n4 0\n', '4 8 4\n0 16 2\n0 0 0\n'];
const swea = (...notes) => notes.map((note, at) => `swea-6109 #${at + 1} ${note}`);

const ROWS4 = '2 2 0 4\n0 8 8 0\n16 0 0 2\n4 4 4 4\n';
const AFTER4 = '4 4 0 0\n16 0 0 0\n16 2 0 0\n8 8 0 0\n';
const ONE_TILE = `2 0 0 0\n${'0 0 0 0\n'.repeat(3)}`;
const ROWS8 = '0 0 0 0 0 0 1073741824 1073741824\n'.repeat(8);
const [KATTIS, CODETREE] = ['kattis-2048', 'codetree-one-trial'];

describe('the reader, on other judges’ inputs', () => {
  table('many trains', {
    'with counts that look like a T': [`4\n${M4.repeat(4)}`, magnets('', '', '', '')],
    'with their teeth together': [
      `2\n${M2}${M4}`.replace(/^(?:[01] ){7}[01]$/gm, (gear) => gear.replaceAll(' ', '')),
      magnets('', ''),
    ],
    'without their count': [M2 + M1, magnets('', '')],
    'between titles': [`T = 2\n#1\n${M2}\n케이스 2\n${M1}`, magnets('', '')],
    'under the problem’s number': [`4013\n${M2}`, magnets('')],
    'twice over': [`1\n${M2}1\n${M1}`, [...magnets(''), ...magnets('')]],
    'amid other cases': [
      `${B3}1\n${M2}${G2}2\n${M1}${M1}\n${G4}`,
      ['12094', ...magnets(''), '15662', ...magnets('', ''), '14891'],
    ],
    'with answers straight after': [`2\n${M2}${M1}#1 9\n#2 0\n`, magnets('=9', '=0')],
    'with answers on one line': [`2\n${M2}${M1}출력: #1 9 #2 3\n`, magnets('=9', '=3')],
    'with answers amid the cases': [`2\n${M2}=> 9\n${M1}=> 3\n`, magnets('=9', '=3')],
    'with bare answers': [`2\n${M2}${M1}\n9\n3\n`, magnets('=9', '=3')],
    'with one answer of two': [`2\n${M2}${M1}\n#2 3\n`, magnets('', '=3')],
    'with a wrong output too': [`2\n${M2}${M1}내 출력\n#1 1\n#2 2\n정답\n#1 9\n#2 3\n`, magnets('=9', '=3')],
    'with only a wrong output': [`1\n${M2}my output\n#1 1\n`, magnets('')],
    'with a long ruler in a title': [`1\n${M2}${'='.repeat(50)} run #1\n`, magnets('')],
    'with a numbered label': [`1\n${M2}출력 1\n#1 9\n`, magnets('=9')],
    'with an answer for no case': [`1\n${M2}#1 9\n#2 3\n`, magnets('=9 !unused-output')],
    'with one bare answer for two': [`2\n${M2}${M1}답: 9\n`, magnets('', '!unused-output')],
    'with more turns than allowed': [`1\n21\n${TEETH}${'1 1\n'.repeat(21)}`, magnets('!illegal-turn-count')],
    'with no turn': [`2\n0\n${TEETH}${M1}`, magnets('!illegal-turn-count', '')],
    'in the folder of another layout': [`1\n${M2}`, magnets('!other-layout'), '14891/a.txt'],
    'unlike four gears in their folder': [G4, ['14891 !other-layout'], 'swea/4013/a.txt'],
    'unlike a train that lacks its K': [M4, ['no-turn-count@6']],
    'unless the problem is named': [M4, magnets(''), '4013.txt'],
  });

  table('damaged trains', {
    'a case too few': [`3\n${M2}${M1}`, ['case-count@1', ...magnets('', '')]],
    'a case too many': [`1\n${M2}\n${M1}`, ['case-count@1', ...magnets('', '')]],
    'a turn too few': [`2\n${M2.replace('2 1\n', '')}${M1}`, ['turn-count@7', 'swea-4013 #2']],
    'a turn too many': [`2\n${M1}1 1\n${M1}`, ['turn-count@8', 'swea-4013 #2']],
    'no turns': [`2\n2\n${TEETH}${M1}`, ['turn-count@2', 'swea-4013 #2']],
    'a gear too few': [`2\n${M1.replace(/^0 1.*\n/m, '')}${M1}`, ['gears-in-case@5', 'swea-4013 #2']],
    'a stump of a gear': [
      `2\n${M1.replace('0 0 1 0 1 0 1 1', '0 0 1')}${M1}`,
      ['teeth-count@6', 'swea-4013 #2'],
    ],
    'no K': [`3\n${M1}${M1.slice(2)}${M1}`, ['swea-4013 #1', 'no-leading-turn-count@8', 'swea-4013 #3']],
    'a bad turn': [`2\n${M1.replace('3 1', '5 1')}${M1}`, ['no-such-gear@7', 'swea-4013 #2']],
  });

  table('many boards', {
    'of one cell': [`2\n${P1}${P1}#1\n8\n#2\n4\n`, swea('D =8', 'D =4')],
    'in capitals and letters': [`2\n${P2.toUpperCase()}${P3.replace('up', 'u')}`, swea('L', 'U')],
    'with remarks': [`2 // T\n${P2.replace('left', 'left // N')}${P3}`, swea('L', 'U')],
    'with commas': [`2\n${P2}${P3}`.replaceAll(' ', ','), swea('L', 'U')],
    'between slashes': [`2\n${P2}${P3}`.trim().replaceAll('\n', ' / '), swea('L', 'U')],
    'with line numbers': [
      `2\n${P2}${P3}`
        .split(/^/m)
        .map((line, at) => `${at + 1}: ${line}`)
        .join(''),
      swea('L', 'U'),
    ],
    'without their count': [P2 + P3, swea('L', 'U')],
    'after a board and its answer': [
      `${B3}16\n\n${P2}\n${B3}1\n${P3}`,
      ['12094 =16', ...swea('L'), '12094', ...swea('U')],
    ],
    'before a board with its N': [`1\n${P2}${B2}`, [...swea('L'), '12094']],
    'with a bare board': [`1\n${P2}\n${AFTER2}`, swea('L =4,0')],
    'with bare boards': [`2\n${P2}${P3}\n${AFTER2}\n${AFTER3}`, swea('L =4,0', 'U =4,8,4')],
    'with Google’s headings': [`1\n${P2}Case #1:\n${AFTER2}`, ['12209 #1 L =4,0']],
    'with a name against the headings': [`1\n${P2}Case #1:\n${AFTER2}`, swea('L =4,0'), '6109.txt'],
    'with a board of another size': [`1\n${P2}#1\n${AFTER3}`, swea('L !stated-shape')],
    'too large for the named problem': [
      `1\n5 up\n${'2 2 2 2 2\n'.repeat(5)}`,
      ['12208 #1 U !illegal-size'],
      '12208.txt',
    ],
    'with too large a tile': ['1\n1 up\n2048\n', swea('U !illegal-tile')],
    'too many for the problem': [
      `51\n${P1.repeat(51)}`,
      swea('D !illegal-case-count', ...Array(50).fill('D')),
    ],
    'too many for us': [`1001\n${P1.repeat(1001)}`, ['too-many-cases']],
    'unlike an N with a note': [P3, ['12100'], '12100.txt'],
    'unlike an N with other words': [`2\n${B2.replace('2\n', '2 rows\n')}${B3}`, ['12094', '12094']],
    'unlike numbered moves': [`${B3}1 up\n${AFTER3}`, ['12094', '12094']],
    'unlike a list of directions': ['// 0 left\n// 1 up\n// 2 right\n// 3 down\n', ['no-case'], 'a.c'],
  });

  table('damaged boards', {
    'a misspelt first move': [`1\n${P2.replace('left', 'lfet')}`, ['bad-move@2']],
    'another word': [
      `3\n${P2}${P2.replace('left', 'west')}${P3}`,
      ['swea-6109 #1 L', 'bad-move@5', 'swea-6109 #3 U'],
    ],
    'no first move': [`2\n${B2}${P3}`, ['no-move@2', 'swea-6109 #2 U']],
    'no later move': [`3\n${P2}${B2}${P3}`, ['swea-6109 #1 L', 'no-move@5', 'swea-6109 #3 U']],
    'a row too few': [`2\n${P3.replace('2 8 0\n', '')}${P2}`, ['row-count@4', 'swea-6109 #2 L']],
    'a row too many': [`2\n${P2}2 2\n${P3}`, ['row-count@5', 'swea-6109 #2 U']],
    'no rows': [`2\n3 up\n${P2}`, ['row-count@2', 'swea-6109 #2 L']],
    'a short row': [`2\n${P2.replace('2 2', '2')}${P3}`, ['row-length@3', 'swea-6109 #2 U']],
    'a letter for a cell': [`2\n${P2.replace('0 4', 'O 4')}${P3}`, ['not-a-number@4', 'swea-6109 #2 U']],
    'a case too few': [`3\n${P2}${P3}`, ['case-count@1', ...swea('L', 'U')]],
    'a case too many': [`1\n${P2}${P3}`, ['case-count@1', ...swea('L', 'U')]],
    'a case too many after a label': [`1\n${P2}// more\n${P3}`, [...swea('L'), ...swea('U')]],
  });

  table('a board with its move', {
    'as a digit': [
      `${ROWS4}0\n${ROWS4}1\n${ROWS4}2\n\n${ROWS4}\n3\n`,
      [...'LURD'].map((move) => `${KATTIS} ${move}`),
    ],
    'as a letter': [`${ROWS4}l\n${ROWS8}R\n`, [`${CODETREE} L`, '23796 R']],
    'on one line': [oneLine(`${ROWS4}0`) + oneLine(`${ROWS4}U`), [`${KATTIS} L`, `${CODETREE} U`]],
    'between slashes': [`${ROWS4}L`.replaceAll('\n', ' / '), [`${CODETREE} L`]],
    'with line numbers': [
      `${ROWS4}L`
        .split(/^/m)
        .map((line, at) => `${at + 1} ${line}`)
        .join(''),
      [`${CODETREE} L`],
    ],
    'with a remark': [`${ROWS4}0 // left\n${ROWS4}방향: D\n`, [`${KATTIS} L`, `${CODETREE} D`]],
    'and a bare board': [
      `${ROWS4}1\n${AFTER4}${ROWS4}L\n\n${AFTER4}`,
      [`${KATTIS} U =4,4,0,0`, `${CODETREE} L =4,4,0,0`],
    ],
    'and two outputs': [`${ROWS4}L\n오답\n${ROWS4}정답\n${AFTER4}`, [`${CODETREE} L =4,4,0,0`]],
    'and a numbered label': [`${ROWS4}L\n출력 2\n${AFTER4}`, [`${CODETREE} L =4,4,0,0`]],
    'and an output that overflowed': [
      `${ROWS8}L\n${'-2147483648 0 0 0 0 0 0 0\n'.repeat(8)}`,
      ['23796 L =-2147483648,0,0,0,0,0,0,0'],
    ],
    'and a board after other words': [`${ROWS4}L\n그리고\n${AFTER4}`, [`${CODETREE} L !unused-output`]],
    'and a board under a title': [
      `${ROWS4}L\n반례 2\n${AFTER4}\n${ROWS4}L\n#2\n${AFTER4}`,
      [`${CODETREE} L`, '12094', `${CODETREE} L`, '12094'],
    ],
    'and a board with its N': [`${ROWS4}0\n4\n${AFTER4}`, [`${KATTIS} L`, '12094']],
    'with too large a tile': [`${ROWS4.replace('16', '2048')}0\n`, [`${KATTIS} L !illegal-tile`]],
    'in another judge’s spelling': [`${ROWS4}L\n`, [`${KATTIS} L !other-layout`], 'kattis/2048/1.in'],
    'under an N, if the problem is named': [`4\n${ROWS4}0\n`, [`${KATTIS} L`], 'kattis/2048/1.in'],
    'that is none': [`${ROWS4}X\n\n${ROWS4}4\n`, ['bad-move@5', 'bad-move@11'], 'kattis/2048/1.in'],
    'that is missing': [ROWS4, ['no-move@4'], 'kattis/2048/1.in'],
    'with a short row': [`${ROWS4.replace('16 0', '16')}L\n`, ['row-length@3']],
    'with a row too few': [`${ROWS4.slice(8)}0\n`, ['row-length@4']],
  });

  table('a board to search, and no move', {
    'before the next N': [`${ROWS4}${B2}\n${ROWS4}${B3}\n${ROWS4}1\n16\n`, Array(6).fill('12094')],
    'before a damaged case': [`${ROWS4}3\n2 2 2\n2 2\n2 2 2\n`, ['12094', 'row-length@7']],
    'with rows as long as a whole case': [`${'2 '.repeat(16)}0\n`.repeat(17), ['12094']],
    'before a number between blank lines': [`${ROWS4}\n2\n\n${ROWS4}`, ['12094 =2', '12094']],
    'before the next T': [ROWS4 + G2, ['12094', '15662']],
    'before a count of cases': [`${ROWS4}1\n${P2}`, ['12094', ...swea('L')]],
    'before the number of a case': [`${ROWS4}\n2\n${B3}`, ['12094', '12094']],
    'with its N': [`4\n${ROWS4}2\n\n4\n${ROWS4}L\n`, ['12094 =2', '12094']],
    'with a labelled answer': [`${ROWS4}답: 2\n${ROWS4}2 (오답)\n`, ['12094 =2', '12094']],
    'with a note and an answer': [`${ROWS4}L\n=> 32\n`, ['12094 =32']],
    'with several moves': [`${ROWS4}L\nU\n\n${ROWS4}L U\n`, ['12094', '12094']],
    'with a search named': [`${ROWS4}L\n\n${ROWS4}2\n`, ['12100', '12100 =2'], '12100.txt'],
    'in doubt where the digit is its answer': [`${ONE_TILE}2\n`, ['12094 =2 !move-or-answer']],
    'unless the other is named': [`kattis-2048\n${ONE_TILE}2\n`, [`${KATTIS} R`]],
    'or a board is stated': [`${ONE_TILE}2\n${AFTER4}`, [`${KATTIS} R =4,4,0,0`]],
  });

  table('a nickname', {
    'in a folder': [B3, ['12100'], '2048 게임/a.txt'],
    'as a title': [`## 2048 게임\n${B3}`, ['12100']],
    'gives way to a name in the text': [`BOJ 12094\n${B3}`, ['12094'], '2048 게임.md'],
    'gives way to a name in the path': [`2048 게임\n${B3}`, ['12094'], '12094/2048_game.txt'],
    'or a title is not hidden by another puzzle’s number': [`2048 (Easy), like SWEA 6109\n${B3}`, ['12100']],
    'is not a part of a sentence': [`2048 게임의 반례\n${B3}`, ['12094']],
    'does not make a move a note': [`${ROWS4}L\n`, [`${CODETREE} L`], '2048 게임/a.txt'],
  });

  const dresses = {
    plain: [(text) => text, 'a.txt'],
    'saved on Windows': [(text) => `\ufeff${text.replaceAll('\n', ' \r\n')}`, 'a.txt'],
    'double spaced': [(text) => text.replaceAll('\n', '\n\n'), 'a.txt'],
    quoted: [(text) => prefixed('> ', text), 'a.md'],
    'in a block comment': [(text) => `/**\n${prefixed(' * ', text)} */\nint x;`, 'a.c'],
    'in line comments': [(text) => `${prefixed('// ', text)}int x;`, 'a.c'],
    'in hash comments': [(text) => `${prefixed('# ', text)}x = 1`, 'a.py'],
    'in a docstring': [(text) => `"""${text.trim()}"""`, 'a.py'],
    'in a string': [(text) => `run("${escaped(text)}");`, 'a.js'],
    'in a list of lines': [(text) => `lines = ${JSON.stringify(text.trim().split('\n'))}`, 'a.py'],
  };
  for (const problem of PROBLEMS.filter(({ batch, kind }) => batch || kind === 'push')) {
    const cases = (problem.kind === 'push' ? pushes : puzzles).filter(
      (puzzle) => problem.taskFor(puzzle) && problem.allows(puzzle),
    );
    const inputs = fc.array(cases, { minLength: 1, maxLength: problem.batch ? 4 : 1 });
    const labels = fc.constantFrom(undefined, '', '\n', '출력\n', '\nSample Output 1\n');

    it(`reads back what ${problem.id} writes, with its output`, () =>
      holds(
        80,
        inputs,
        labels,
        fc.constantFrom(...Object.values(dresses)),
        (written, label, [dress, path]) => {
          const answers = written.map((puzzle) => answersTo(puzzle, [problem.id])[0].answer);
          const output = label === undefined ? '' : label + outputOf(problem, answers);
          const text = dress(problem.write(written) + output);
          const { findings } = readCases(text, optionsForPath(path));
          fc.pre(findings[0]?.warnings?.[0]?.code !== 'move-or-answer');
          assert.deepEqual(
            findings.map(({ puzzle, stated, warnings, inBatch }) => [
              puzzle,
              stated?.value,
              warnings,
              inBatch?.index,
            ]),
            written.map((puzzle, at) => [puzzle, output ? answers[at] : undefined, [], problem.batch && at]),
            text,
          );
          assert.ok(findings.every(({ problems }) => problems.includes(problem.id)));
        },
      ));
  }

  // A shrunk counterexample is nearly all zeros, and so looks most like another format.
  for (const problem of PROBLEMS)
    it(`reads back the barest inputs of ${problem.id}`, () => {
      const cases = bareCases.filter((puzzle) => problem.taskFor(puzzle) && problem.allows(puzzle));
      holds(150, fc.array(cases, { minLength: 1, maxLength: problem.batch ? 5 : 1 }), (written) => {
        const text = problem.write(written);
        const { findings } = readCases(text);
        fc.pre(findings[0]?.warnings?.[0]?.code !== 'move-or-answer');
        assert.deepEqual(
          findings.map(({ puzzle, problems }) => [puzzle, problems?.includes(problem.id)]),
          written.map((puzzle) => [puzzle, true]),
          text,
        );
      });
    });

  it('lists the problems that all the cases fit', () => {
    const problemsOf = (text) => readCases(text).findings[0].problems;
    assert.deepEqual(problemsOf(`1\n${P2}`), ['swea-6109', 12209, 12208]);
    assert.deepEqual(problemsOf(`2\n${P2}5 up\n${'2 2 2 2 2\n'.repeat(5)}`), ['swea-6109', 12209]);
  });

  it('takes a cursor on the count, or on a stated answer, to the right case', () => {
    const text = `${B3}\n2\n${M2}${M1}#1 9\n#2 3\n`;
    const reading = readCases(text);
    assert.deepEqual(
      [B3.length + 1, text.indexOf('9'), text.length - 2].map((at) =>
        reading.findings.indexOf(findingAt(reading, at)),
      ),
      [1, 1, 2],
    );
  });

  it('does not take the output file of a one-move problem for an input', () =>
    assert.equal(isPlainlyInput(readCases(AFTER4, { problem: KATTIS }), true), false));
});

describe('a lens', () => {
  it('gives one answer once, and a move in place of a board', () => {
    const lenses = readCases(`${B2}\n2\n${P2}${P2}#1\n${AFTER2}#2\n2 2\n0 4\n\n1\n${M2}#1 0`).findings.map(
      (found) => describeLens(found, answersTo(found.puzzle, found.problems)),
    );
    assert.deepEqual(lenses, [
      'answer 8',
      '#1 · ← Left · largest tile 4 · $(check) stated board agrees',
      '#2 · ← Left · largest tile 4 · $(error) stated board is wrong',
      '#1 · answer 4 · $(error) stated 0 is wrong',
    ]);
  });
});

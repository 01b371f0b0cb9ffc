import assert from 'node:assert/strict';
import { problemOfSolution } from '../../src/core/problems/names';

describe('the problem that a solution’s text names', () => {
  it('is not taken from code or a string', () => {
    for (const [path, text] of [
      ['a.py', 'x = a*12100'],
      ['a.rb', 'x = a*12100'],
      ['a.py', 'x = a // 12100'],
      ['a.py', 'if x > 12100:\n    pass'],
      ['a.py', 'print("it\\"s #12100")'],
      ['a.py', 's = """\n12100\n"""'],
      ['a.cpp', '#if N > 12100\nint x = a\n  * 12100;\n#endif'],
      ['a.cpp', '/* most */ int x = 12100;'],
      ['a.java', 'char c = \'"\'; String s = "// 12100";'],
      ['a.js', 'const s = `\n/* 12100 */`;'],
    ])
      assert.equal(problemOfSolution(path, text), undefined, text);
  });

  it('is taken from any kind of comment, and from beside a judge’s name', () => {
    for (const [path, text] of [
      ['a.py', 'x = "14891"  # it\'s 12100'],
      ['a.py', "'''\r\nproblem = 12100;\r\n'''"],
      ['a.cpp', 'int x = a*14891; // 12100'],
      ['a.cpp', '/*\n  2048 (Easy)\n*/'],
      ['a.java', 'public class BOJ_12100 {}'],
      ['Untitled-1', '# 12100'],
    ])
      assert.equal(problemOfSolution(path, text), 12100, text);
  });
});

describe('the problem of another judge', () => {
  const byPath = {
    'swea_4013.py': 'swea-4013',
    '4013/Solution.java': 'swea-4013',
    'boj/swea/4013.py': 'swea-4013',
    'SWEA/D4/6109.\u2005추억의\u20052048게임/a.cpp': 'swea-6109',
    '특이한자석.py': 'swea-4013',
    '추억의 2048 게임.py': 'swea-6109',
    '백준/Silver/Super 2048 （Small）/a.py': 12208,
    'Super 2048 (Large).py': 12209,
    'kickstart/super_2048.py': 12209,
    'C:\\Kattis\\2048\\a.py': 'kattis-2048',
    'kattis_2048.py': 'kattis-2048',
    'codetree/단 한 번의 2048 시도/a.py': 'codetree-one-trial',
    'codetree/one-trial-of-2048-game.py': 'codetree-one-trial',
    '2,147,483,648 게임.py': 23796,
    '2048 게임/a.py': 12100,
    'codetree-TILs/240101/2048-game.py': 12100,
    '돌아가는 팔각 의자/a.py': 14891,
    'rounding-eight-angle.py': 14891,
    '12094/2048 게임.py': 12094,
    '2048_hard/2048_game.py': 12094,
    '2048.py': undefined,
    'boj4013.cpp': undefined,
    '4013_boj.cpp': undefined,
    '백준/Platinum/4013. ATM/a.cpp': undefined,
    'swea/boj_6109.py': undefined,
    'my-2048-game/a.py': undefined,
  };
  for (const [path, id] of Object.entries(byPath)) {
    it(`is ${id} for ${path}`, () => {
      for (const form of ['NFC', 'NFD']) assert.equal(problemOfSolution(path.normalize(form), ''), id);
    });
  }

  const byText = {
    '# 4013': 'swea-4013',
    '# [SWEA] 6109. 추억의 2048게임 D4': 'swea-6109',
    'class SWEA_4013: pass': 'swea-4013',
    '# https://open.kattis.com/problems/2048': 'kattis-2048',
    '# https://www.codetree.ai/missions/2/problems/one-trial-of-2048-game/description': 'codetree-one-trial',
    '# https://www.codetree.ai/training-field/frequent-problems/problems/2048-game': 12100,
    '# [코드트리] 2048 게임 풀이': 12100,
    '# 2048 게임': 12100,
    '# 2048 게임을 열 번 움직인다': undefined,
    '# 2048 게임 (Hard)': undefined,
    '# 2048': undefined,
    '# 14891 (4013 특이한 자석과 같은 문제)': undefined,
    '# 백준 톱니바퀴. 특이한 자석과 같다': undefined,
    '# BOJ 4013': undefined,
    '# 백준\n# 4013번 ATM': undefined,
    '# https://www.acmicpc.net/problem/6109': undefined,
    '"""\n3\n17 4013 5\n4013\n#1 6109\n"""': undefined,
    '# 4013 ms': undefined,
    '# int overflows at 2,147,483,648': undefined,
    'x = 4013': undefined,
  };
  for (const [text, id] of Object.entries(byText))
    it(`is ${id} for ${JSON.stringify(text)}`, () => assert.equal(problemOfSolution('a.py', text), id));
});

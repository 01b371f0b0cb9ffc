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

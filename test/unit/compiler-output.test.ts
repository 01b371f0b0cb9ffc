import assert from 'node:assert/strict';
import { readCompilerOutput, withUserName } from '../../src/judge/running/compiler-output';

const SCRATCH = 'slide-and-spin-5f0c9a1e-4242-Xy3kQz';

describe('a tool’s output', () => {
  const folders = [
    `/tmp/${SCRATCH}/bA1b2C3/`,
    `/home/홍 길동 (2)/tmp/${SCRATCH}/bA1b2C3-3/`,
    `C:\\Users\\Hong Gil Dong\\Temp\\${SCRATCH}\\bA1b2C3-1\\`,
    `C:\\\\Users\\\\O'Neil Kim\\\\${SCRATCH}\\\\bA1b2C3\\\\`,
    `C:\\Users\\\uFFFD? \uFFFD\\${SCRATCH}\\bA1b2C3\\`,
    `\\\\?\\C:\\Users\\HONGGI~1\\${SCRATCH}\\bA1b2C3\\`,
    `\\\\server\\my share\\${SCRATCH}\\bA1b2C3\\`,
    `file:///C:/Users/%ED%99%8D%20a/${SCRATCH}/bA1b2C3/`,
    `file:///tmp/${SCRATCH}/bA1b2C3/`,
    './',
    '',
  ];
  for (const folder of folders) {
    it(`loses the folder “${folder}”, and no text around it`, () => {
      const around = (file) =>
        `${file}:2\n  File "${file}", line 2\n  at f (${file}:2:3)\n/usr/bin/ld: ${file}\ncopy /a/b to ${file}`;
      assert.equal(withUserName(around(`${folder}main.py`), 'main.py', '$& 풀이.py'), around('$& 풀이.py'));
    });
  }

  it('keeps the names of other files', () => {
    const others = '/usr/lib/unittest/main.py domain.py main.pyc';
    assert.equal(withUserName(`${others} ${folders[1]}board.py`, 'main.py', 'a.py'), `${others} board.py`);
  });

  it('marks only the solution’s own lines', () => {
    const output = `domain.c:1:1: error: theirs\n${folders[2]}main.c:3:5: error: ours`;
    assert.deepEqual(readCompilerOutput(output, 'main.c', 'a.c').errors, [
      { line: 3, column: 5, message: 'ours' },
    ]);
  });
});

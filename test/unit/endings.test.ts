import assert from 'node:assert/strict';
import { describeEnding } from '../../src/shared/wording/endings';

describe('how a program ended', () => {
  const named = [
    ['3221225477', /^Access violation \(0xC0000005\).*index out of range/],
    ['3221225725', /^Stack overflow \(0xC00000FD\).*recursion/],
    ['3221225620', /^Arithmetic error \(0xC0000094\).*by zero/],
    ['3221226505', /^Aborted \(0xC0000409\).*exception/],
    ['3221226356', /^Heap corruption \(0xC0000374\)/],
    ['3221225781', /^A DLL is missing.*0xC0000135.*not from your program/],
    ['SIGSEGV', /^Segmentation fault \(SIGSEGV\)/],
    ['SIGFPE', /^Arithmetic error \(SIGFPE\)/],
    ['SIGILL', /without returning its value/],
    ['SIGABRT', /^Aborted \(SIGABRT\)/],
    ['SIGUSR1', /^It was ended by SIGUSR1\.$/],
    ['1', /^It ended with exit code 1\.$/],
    ['-1', /^It ended with exit code -1\.$/],
    ['3221225473', /^It ended with exit code 0xC0000001\.$/],
  ];
  for (const [ending, sentence] of named)
    it(`names ${ending}`, () => assert.match(describeEnding({ ending, stderr: '' }), sentence));

  it('calls exit code 3 an abort only if the runtime says so', () => {
    assert.equal(describeEnding({ ending: '3', stderr: '' }), 'It ended with exit code 3.');
    assert.match(describeEnding({ ending: '3', stderr: 'terminate called after throwing' }), /^Aborted/);
  });
});

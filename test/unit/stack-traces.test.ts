import assert from 'node:assert/strict';
import { suspectsOf } from '../../src/judge/explaining/crash/crash';
import { readMention, readStackTrace, readTraceback } from '../../src/judge/explaining/crash/stack-traces';

describe('reading a crash from standard error', () => {
  it('passes over a file beside the solution whose name ends alike', () => {
    const python = '  File "a.py", line 7, in <module>\r\n  File "my a.py", line 2, in f\r\nKeyError: 3\r\n';
    const node = 'TypeError: no\n    at f (my a.js:2:1)\n    at lib/a.js:3:1\n    at a.js:7:1\n';
    assert.deepEqual([readTraceback(python, 'a.py').lines, readStackTrace(node, 'a.js').lines], [[7], [7]]);
  });

  it('takes no trace after which the program went on', () => {
    assert.equal(readStackTrace("Trace\n    at a.js:7:1\nUncaught 'no'\n", 'a.js'), undefined);
  });

  it('keeps the error of a trace that has lost its middle', () => {
    const frames = '\tat Main.f(a.java:3)\n'.repeat(2);
    const stderr = `Exception in thread "main" java.lang.StackOverflowError\n${frames}…\n${frames}`;
    const expected = [{ line: 3, reason: { code: 'recurses-endlessly' } }];
    assert.deepEqual(suspectsOf(readStackTrace(stderr, 'a.java'), '1\n2\n'), expected);
  });

  it('calls no recursion endless that a long input may explain', () => {
    const crash = { message: 'RecursionError', lines: [2, 4, 4, 9], isTooDeep: true };
    assert.deepEqual(suspectsOf(crash, '10101010\n'.repeat(1000)), [
      { line: 4, reason: { code: 'crashes', message: 'RecursionError' } },
      { line: 9, reason: { code: 'calls-crash' } },
    ]);
  });

  it('takes the first line that an unknown runtime gives, unless it warns', () => {
    const error = "a b.rb:5:in `/': divided by 0 (ZeroDivisionError)";
    const stderr = `a b.rb:1: warning: unused\nlib/a b.rb:2:in f\n${error}\n\tfrom a b.rb:9`;
    assert.deepEqual(readMention(stderr, 'a b.rb'), { message: error, lines: [5] });
    assert.equal(readMention('Segmentation fault', 'a b.rb'), undefined);
  });
});

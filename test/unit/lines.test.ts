import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { followLine, withChangedLines } from '../../src/extension/documents/lines';

describe('a program’s lines', () => {
  const korean = (text) => iconv.encode(text, 'cp949');

  it('change in CP949 with every other byte kept, even one that is no letter', () => {
    const file = (...lines) => Buffer.concat([korean(lines.join('\r\n')), Buffer.from([10, 0xff])]);
    const changes = [
      { line: 2, was: 'a > 0 // 위', text: 'a >= 0 // 위' },
      { line: 3, was: 'b', text: 'b\nc' },
    ];
    assert.deepEqual(
      withChangedLines(file('// 똠', 'a > 0 // 위', 'b', ''), changes),
      file('// 똠', 'a >= 0 // 위', 'b', 'c', ''),
    );
    assert.equal(withChangedLines(file('// 똠', 'a > 0 // 위', 'x'), changes), undefined);
  });

  it('lose a line that becomes nothing, with its end', () =>
    assert.deepEqual(
      withChangedLines(korean('a\r\nb\r\nc'), [{ line: 2, was: 'b', text: '' }]),
      korean('a\r\nc'),
    ));

  const before = ['left', 'i++', 'right', 'i++', 'up', 'end'];
  for (const [edit, [after, expected]] of Object.entries({
    nothing: [before, 4],
    'lines above and below, among its twins': [['a', 'b', ...before, 'c'], 6],
    'a line taken out above': [before.slice(1), 3],
    'an edit of the line itself': [['a', 'left', 'i++', 'right', 'i--', 'up', 'end'], 5],
    'its deletion': [['a', 'left', 'i++', 'right', 'up', 'end'], 5],
    formatting: [['', ...before.map((line) => `  ${line}\r`)], 5],
  }))
    it(`are followed through ${edit}`, () =>
      assert.equal(followLine(before.join('\n'), after.join('\n'), 4), expected));
});

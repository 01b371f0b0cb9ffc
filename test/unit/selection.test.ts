import assert from 'node:assert/strict';
import { Source } from '../../src/extension/session/source';

const BOARD = '2\n2 2\n4 8\n';
const magnets = (turns) => `${turns}\n${'0 0 1 0 0 1 0 0\n'.repeat(4)}${'1 1\n'.repeat(turns)}`;

/** The problems and the line of each case in the part of a text that stands between bars. */
function selected(marked, path = '/notes.md') {
  const [above, part, below] = marked.split('|');
  const span = { start: above.length, end: above.length + part.length };
  const source = new Source({ file: { uri: path, path, name: path }, text: above + part + below }, span);
  return source.reading.findings.map(
    (found) => `${found.error?.code ?? found.problems} at ${source.locate(found.span.start).line + 1}`,
  );
}

describe('a selection', () => {
  for (const [what, [text, expected, path]] of Object.entries({
    'has the name above it': [`# 12094\n${BOARD}\n# 12100\n|${BOARD}|\n${BOARD}`, ['12100 at 7']],
    'has it in a program too': [`// 12100\n/*\n|${BOARD}|*/`, ['12100 at 3'], '/main.c'],
    'has it without its N': [`# 12100\n4\n|${'2 2 4 8\n'.repeat(4)}|`, ['12100 at 3']],
    'has it where it leaves out a row too many': [`# 12100\n|${BOARD}|2 2\n`, ['12100 at 2']],
    'has no name from below': [`|${BOARD}|\n# 12100\n${BOARD}`, ['12094,12100 at 1']],
    'has each case’s own name': [`|# 12100\n${BOARD}\n# 12094\n${BOARD}|`, ['12100 at 2', '12094 at 7']],
    'is a case of the input around it': [`2\n${magnets(2)}|${magnets(4)}|`, ['swea-4013 at 9']],
    'is not completed from outside': ['|3\n2 2 2\n2 2 2\n|2 2 2\n', ['row-count at 1']],
  }))
    it(what, () => assert.deepEqual(selected(text, path), expected));
});

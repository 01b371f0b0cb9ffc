import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { Source } from '../../src/judge/source/source';
import { patched, unpatcher } from '../../src/judge/source/text';
import { SYNTAXES } from '../support/syntaxes';

const textsOf = ({ nodes }, kind) => nodes.filter((node) => node.kind === kind).map(({ text }) => text);

describe('a source', () => {
  it('reads macros as the syntax that they stand for, at their own places', () => {
    const text = [
      '#define F(i, n) for (int i = 0; \\\r\n i < (n); i++)',
      '#define CASES int t; cin >> t; while (t--)',
      '#define FAST ios::sync_with_stdio(0);',
      'struct Board { int depth = 0, cell[2]{}, top; };',
      'int main() { FAST Board b{}; vector<int> 줄(n); CASES F(r, max(1, 2)) if (r and not n) r = 1; }',
    ].join('\r\n');
    const source = new Source(text, SYNTAXES.cpp);
    assert.deepEqual(textsOf(source, 'error'), []);
    assert.deepEqual(textsOf(source, 'for').at(-1), 'F(r, max(1, 2)) if (r and not n) r = 1;');
    assert.deepEqual(textsOf(source, 'binary'), ['r and not n']);
    const visible = source.variables.at(source.nodes.findLast(({ kind }) => kind === 'action'));
    assert.deepEqual(visible.map(({ name }) => name.text).sort(), ['b', 'r', '줄']);
  });

  it('has the methods of a Java file that is itself a class, and nothing of ours', () => {
    const source = new Source('import a.B; // 풀이\nint n;\nvoid main() {}', SYNTAXES.java);
    assert.deepEqual(
      source.root.parts.map(({ rule, from }) => `${rule} ${source.lineOf(from)}`),
      ['ImportDeclaration 1', 'FieldDeclaration 2', 'MethodDeclaration 3'],
    );
  });

  it('tells the brackets of a Java type from a shift', () => {
    const source = new Source('class A { static List<List<Integer>> g; int n = 8 >> 1; }', SYNTAXES.java);
    assert.deepEqual([textsOf(source, 'error'), textsOf(source, 'binary')], [[], ['8 >> 1']]);
  });

  it('has no error in a program with every kind of statement', () => {
    const files = {
      'c/watched-flow.cpp': 'cpp',
      'c/watched-types.cpp': 'cpp',
      'c/watched.c': 'c',
      'easy.py': 'python',
    };
    for (const [file, language] of Object.entries(files)) {
      const source = new Source(
        fs.readFileSync(`test/solutions/${file}`, 'utf8').replaceAll('\n', '\r\n'),
        SYNTAXES[language],
      );
      const errors = source.nodes.filter(({ kind }) => kind === 'error');
      assert.deepEqual(
        errors.map(({ from }) => `${file}:${source.lineOf(from)}`),
        [],
      );
    }
  });

  it('finds each untouched letter of a patched text in the original', () =>
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(2), fc.nat(3)), { maxLength: 5 }), (steps) => {
        const text = 'abcdefghijklmnopqrstuvwxyz';
        let to = 0;
        const patches = steps.map(([gap, cut, put]) => ({
          from: (to += gap),
          to: (to += cut),
          text: '_'.repeat(put),
        }));
        for (const { 0: letter, index } of patched(text, patches).matchAll(/[a-z]/g)) {
          const { from, to } = unpatcher(patches)({ from: index, to: index + 1 });
          assert.equal(text.slice(from, to), letter);
        }
      }),
      { seed: 1 },
    ));
});

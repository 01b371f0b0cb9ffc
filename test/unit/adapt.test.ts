import assert from 'node:assert/strict';
import { Outline } from '../../src/judge/languages/c/outline';
import { SYNTAXES } from '../support/syntaxes';

describe('what the adapters read', () => {
  it('takes no digit separator for the start of a literal', () => {
    const { code } = new Outline(`int n = 1'000; fork(); char c = 'x'; // y`, SYNTAXES.cpp);
    assert.equal(code, `int n = 1'000; fork(); char c = ' ';     `);
  });

  it('answers for a name that is only called without parsing', () => {
    const parser = { parse: () => assert.fail('parsed') };
    const outline = new Outline('int main() { freopen("in", "r", stdin); }', { ...SYNTAXES.c, parser });
    assert.deepEqual([outline.defines('freopen'), outline.hasVariable('freopen')], [false, false]);
  });

  it('tells functions, globals and other variables apart', () => {
    const text = 'int a, *remove; struct S { int link; }; void fork(); int open(int rename) { return 0; }';
    const outline = new Outline(text, SYNTAXES.cpp);
    const names = ['remove', 'link', 'fork', 'open', 'rename'];
    const those = (question) => names.filter((name) => outline[question](name));
    assert.deepEqual(those('defines'), ['open']);
    assert.deepEqual(those('hasVariable'), ['remove', 'link', 'rename']);
    assert.deepEqual(those('hasGlobal'), ['remove']);
  });
});

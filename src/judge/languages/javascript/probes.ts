// JavaScript's probes. A variable is handed over as a function that reads it, so one that has no value
// yet throws inside record.cjs and not in the program.

import { ownNodes } from '../../instrument/points';
import { type Probe, type Spelling, lastPartOf, withBraces } from '../../instrument/spelling';
import { type Wrap, around } from '../../instrument/wraps';
import { type Node, around as nodesAround, closest, is, isCall, isTarget, itemsOf } from '../../source/node';
import type { Source } from '../../source/source';
import { holds } from '../../source/text';
import shown from './record-shown.cjs' with { type: 'text' };
import values from './record-values.cjs' with { type: 'text' };
import runtime from './record.cjs' with { type: 'text' };

const [RECORD, RESULT] = ['$judge', '$judgeResult'];

export function javascriptProbes({ nodes, variables }: Source): Spelling {
  const defined = new Set(nodes.filter(({ rule }) => rule === 'VariableDefinition').map(({ text }) => text));
  const undeclared = nodes.filter((node) => is(node, 'name') && isTarget(node) && !defined.has(node.text));

  /** With those that are declared further down, since a function may be called after that. */
  function namesAt(node: Node): string[] {
    const owner = closest(node, 'function');
    const declared = variables.all
      .filter(({ scope, value }) => holds(scope, node) && !is(value, 'function') && !isCall(value, 'require'))
      .filter(({ name }) => name.to <= node.from || (owner && !holds(owner, name)))
      .map(({ name }) => name);
    const home = nodesAround(node).find(({ rule }) => rule === 'ClassBody' || rule === 'ObjectExpression');
    const privates = home?.parts.flatMap(({ parts }) =>
      parts.filter(({ rule }) => rule === 'PrivatePropertyDefinition'),
    );
    const hasThis = home ?? (owner && ownNodes(owner).some(({ text }) => text === 'this'));
    const own = hasThis ? ['this', ...(privates ?? []).map(({ text }) => `this.${text}`)] : [];
    return [...new Set([...undeclared, ...declared].map(({ text }) => text)), ...own];
  }

  function test({ site, scope }: Probe, ...more: string[]): string {
    const readers = scope && [...namesAt(scope).map((name) => `"${name}":()=>${name}`), ...more];
    return readers ? `(${RECORD}.at(${site})||${RECORD}.see({${readers.join()}}))` : `${RECORD}.at(${site})`;
  }

  const giving = (value: Node, probe: Probe): Wrap =>
    around(value, ` (${RESULT}=(`, `),${test(probe, `return:()=>${RESULT}`)},${RESULT})`);
  const statements = withBraces(test);

  return {
    ...statements,
    treatmentOf: (definition) =>
      ownNodes(definition).some(({ text }) => text === 'yield' || text === 'await') ? 'counted' : 'framed',
    frame({ body, entry, end }) {
      const opening = `let ${RESULT};${RECORD}.enter();try{${test(entry)};`;
      const closing = `}finally{${RECORD}.leave()}`;
      if (!is(body, 'block')) return [around(body, `{${opening}return`, `${closing}}`), giving(body, end)];
      const isDirective = (part: Node | undefined): boolean =>
        is(part, 'action') && is(part?.parts[0], 'string');
      const head = isDirective(body.parts[1]) ? body.parts[1] : body.parts[0];
      return [around(head, '', `;${opening}`), around(lastPartOf(body), `;${test(end)}${closing}`)];
    },
    atReturn(statement, probe) {
      const value = itemsOf(statement).at(0);
      return value ? [giving(value, probe)] : statements.beforeStatement(statement, probe);
    },
    wraps: [],
    copy: (source) => ({
      source,
      files: {
        'runtime/record.cjs': runtime,
        'runtime/record-values.cjs': values,
        'runtime/record-shown.cjs': shown,
      },
    }),
    // The host loads the file anew for every run.
    filesFor: (text, sourceName) => ({ [sourceName]: text }),
  };
}

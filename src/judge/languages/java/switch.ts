// javac refuses a method that may end without its `return`, and a variable that may not be set. It says
// so far from the edit that is the cause, so the copy is made proof against both:
//
//   int f() { int x; … }   becomes   int f() { if (true) { int x = 0; … } throw null; }

import type { SyntaxNode } from '@lezer/common';
import { withBranches } from '../../repair/branches';
import type { Switcher } from '../../repair/switch';
import { type Patch } from '../../source/text';
import runtime from './Switch.java' with { type: 'text' };
import { JavaFile } from './java-file';

function insertion(at: number, text: string): Patch {
  return { from: at, to: at, text };
}

function endings(java: JavaFile, method: SyntaxNode): Patch[] {
  const body = method.getChild('Block');
  if (!body || method.getChild('void')) return [];
  const [from, to] = java.range(body);
  return [insertion(from, '{ if (true) '), insertion(to, ' throw null; }')];
}

function firstValues(java: JavaFile, declaration: SyntaxNode): Patch[] {
  const declarators = declaration.getChildren('VariableDeclarator');
  const unset = declarators.filter((declarator) => !declarator.getChild('AssignOp'));
  const final = declaration.getChild('Modifiers')?.getChild('final');
  if (unset.length === 0) return [];
  const patches = final ? [{ from: java.range(final)[0], to: java.range(final)[1], text: '' }] : [];
  if (declaration.name === 'FieldDeclaration') return patches;
  const type = java.text(declaration.getChild('PrimitiveType'));
  const zero = type === 'boolean' ? 'false' : '0';
  for (const declarator of unset) {
    const value = type && !declarator.getChild('Dimension') ? zero : 'null';
    patches.push(insertion(java.range(declarator)[1], ` = ${value}`));
  }
  return patches;
}

function patchesFor(source: string): Patch[] {
  const java = new JavaFile(source);
  return java.nodes.flatMap((node) => {
    if (node.name === 'MethodDeclaration') return endings(java, node);
    return ['LocalVariableDeclaration', 'FieldDeclaration'].includes(node.name)
      ? firstValues(java, node)
      : [];
  });
}

export const SWITCHER: Switcher = {
  steps: 2 ** 21,
  isCompiled: true,
  switched: (source, edits) => ({
    ...withBranches(source, edits, {
      head: '',
      edit: 'slideandspin.Switch.EDIT',
      step: 'slideandspin.Switch.step',
      alike: (a, b) => `(true || (${a}) == (${b}))`,
      patches: patchesFor(source),
    }),
    files: { 'slideandspin/Switch.java': runtime },
    flags: ['-Xmaxerrs', '10000'],
  }),
};

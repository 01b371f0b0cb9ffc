// Each run is given the edited text itself, with a step at the start of every loop and function.

import { parser } from '@lezer/python';
import { type Switcher } from '../../repair/switch';
import { patched } from '../../source/text';
import { type Patch } from '../../source/text';
import loader from './switch.py' with { type: 'text' };

const REPEATED = ['WhileStatement', 'ForStatement', 'FunctionDefinition'];

function withSteps(source: string): string {
  const patches: Patch[] = [];
  parser.parse(source).iterate({
    enter({ name, node }) {
      const from = REPEATED.includes(name) ? node.getChild('Body')?.getChild('Statement')?.from : undefined;
      if (from === undefined) return;
      const before = source.slice(source.lastIndexOf('\n', from) + 1, from);
      patches.push({ from, to: from, text: `_judge_step()${before.trim() ? ';' : `\n${before}`}` });
    },
  });
  return patched(source, patches);
}

export const SWITCHER: Switcher = {
  steps: 2 ** 18,
  isCompiled: false,
  switched: (source) => ({
    // The program is never reached, but the recipe learns from it what the edits need.
    source: loader + source.replaceAll('from __future__ import', 'import __future__ #'),
    choose: (edit, steps) => ({
      'edited-program.py': `${steps}\n${withSteps(patched(source, edit ? [edit] : []))}`,
    }),
  }),
};

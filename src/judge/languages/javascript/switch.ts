// Each run is given the edited text itself, with a step at the start of every loop and function.

import { parser } from '@lezer/javascript';
import { type Switcher } from '../../repair/switch';
import { patched } from '../../source/text';
import { type Patch } from '../../source/text';
import counter from './switch.cjs' with { type: 'text' };

const LOOPS = ['WhileStatement', 'ForStatement', 'DoStatement'];
const STEP = '__judgeStep();';

function withSteps(source: string): string {
  const patches: Patch[] = [];
  const insert = (at: number, text: string): void => void patches.push({ from: at, to: at, text });
  parser.parse(source).iterate({
    enter({ name, node }) {
      const isRepeated = LOOPS.includes(name) || name === 'ParamList';
      const body =
        name === 'ParamList' ? node.parent?.getChild('Block') : isRepeated && node.getChild('Statement');
      if (!body) return;
      if (body.name === 'Block') return insert(body.from + 1, STEP);
      insert(body.from, `{${STEP}`);
      insert(body.to, '}');
    },
  });
  return patched(source, patches);
}

export const SWITCHER: Switcher = {
  steps: 2 ** 19,
  isCompiled: false,
  switched: (source) => ({
    source,
    // The host loads the file anew for every run.
    choose: (edit, steps, sourceName) => ({
      [sourceName]: `${withSteps(patched(source, edit ? [edit] : []))}\n${counter.replaceAll('MOST_STEPS', String(steps))}`,
    }),
  }),
};

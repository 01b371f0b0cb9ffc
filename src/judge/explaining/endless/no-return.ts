// A C++ compiler may assume that no function runs off its end without a value, and so drop the test that
// ends a loop before it. No copy with probes spins, since it is not optimised. The proof is that the
// program, built as it was, ends once the function returns something.

import type { NoReturn } from '../../../shared/endless';
import type { Builder } from '../../building/builder';
import { Program } from '../../building/program';
import type { Test } from '../../checking/inputs';
import { TrialRunner } from '../../checking/trial-runner';
import { lastPartOf } from '../../instrument/spelling';
import { type Node, is, itemsOf } from '../../source/node';
import { Source, nameOf } from '../../source/source';
import { type Patch, patched } from '../../source/text';
import { warningsOf } from '../crash/native';

/** A run that was only slow does not become so many times as quick. */
const SPEED_UP = 4;

export interface MissingReturns {
  readonly endless: NoReturn;
  /** A `return` for every function of which the compiler warns. */
  readonly patches: readonly Patch[];
}

function mayRunOffItsEnd(node: Node): boolean {
  const name = is(node, 'function') ? nameOf(node) : undefined;
  if (!name || name.text === 'main' || !is(lastPartOf(node), 'block')) return false;
  return !/^(?:\w+\s+)*void\s+\w/.test(node.text) && !is(itemsOf(lastPartOf(node)).at(-1), 'return');
}

function returnFor(definition: Node, source: Source): Patch {
  const body = lastPartOf(definition);
  const [brace, last] = [lastPartOf(body), itemsOf(body).at(-1)];
  const type = itemsOf(definition)[0].text;
  const statement = `return ${type === 'bool' ? 'false' : /^(?:int|long)\b/.test(type) ? '0' : '{}'};`;
  const outer = source.indentOf(brace);
  if (outer === undefined) return { from: brace.from, to: brace.from, text: `${statement} ` };
  const from = brace.from - outer.length;
  return { from, to: from, text: `${(last && source.indentOf(last)) ?? `${outer}    `}${statement}\n` };
}

export async function findMissingReturns(
  builder: Builder,
  { program: { toolchain }, kit, hangMs }: TrialRunner,
  cases: Test,
): Promise<MissingReturns | undefined> {
  if (toolchain.languageId !== 'cpp' || !toolchain.language) return undefined;
  const source = new Source(builder.submission.text, toolchain.language.syntax);
  const open = source.nodes.filter(mayRunOffItsEnd);
  const warnings = open.length > 0 ? await warningsOf(builder, toolchain) : [];
  const warned = open.flatMap((definition) => {
    const [first, line] = [definition.from, definition.to - 1].map((offset) => source.lineOf(offset));
    const warning = warnings.find(
      (each) => first <= each.line && each.line <= line && each.message.includes('non-void'),
    )?.message;
    const name = nameOf(definition)?.text ?? '';
    return warning ? { lack: { name, line, warning }, patch: returnFor(definition, source) } : [];
  });
  const patchesOf = (some: typeof warned): Patch[] => some.map(({ patch }) => patch);
  const endsWith = async (some: typeof warned): Promise<boolean> => {
    if (some.length === 0) return false;
    const built = await builder.attempt(toolchain, { source: patched(source.text, patchesOf(some)) });
    if (!(built instanceof Program)) return false;
    const { trial } = await new TrialRunner(built, kit, hangMs / SPEED_UP).runFresh(cases);
    return trial.verdict === 'accepted' || trial.verdict === 'wrong-answer';
  };
  if (!(await endsWith(warned))) return undefined;
  // The compiler also warns of an end that no run reaches.
  let needed = warned;
  for (const each of warned) {
    const fewer = needed.filter((other) => other !== each);
    if (await endsWith(fewer)) needed = fewer;
  }
  return {
    endless: { kind: 'no-return', functions: needed.map(({ lack }) => lack) },
    patches: patchesOf(warned),
  };
}

// Which tool runs a program, where there are several: PyPy is faster than CPython, but lags it by
// versions and allows deeper recursion.

import type { Advice, CompilerOutput, Verdict } from '../../shared/report';
import type { Test } from '../checking/inputs';
import type { Kit } from '../checking/kit';
import { Program } from '../building/program';
import type { Toolchain } from '../building/toolchain';
import { Builder } from '../building/builder';
import { TrialRunner, isFailure } from '../checking/trial-runner';

/** Enough to meet a crash. A slower tool is not waited for. */
const COMPARING_MS = 1500;

export interface Built {
  readonly built: Program | CompilerOutput;
  readonly toolchain: Toolchain;
  /** Better tools that could not build it. */
  readonly advice: readonly Advice[];
  /** The tools after this one, which might yet be asked. */
  readonly others: readonly Toolchain[];
}

export function disagreement({ tool }: Toolchain, verdict: Verdict): Advice {
  return { code: 'tools-disagree', tool: tool.name, verdict };
}

export function chosenToolchain({ toolchains, submission }: Builder): Toolchain | undefined {
  return toolchains.find(({ tool }) => tool.id === submission.tool);
}

/** With the user's choice, or else the first tool that can. If none can, the last, which is the newest. */
export async function buildWithBestTool(builder: Builder): Promise<Built> {
  const chosen = chosenToolchain(builder);
  const candidates = chosen ? [chosen] : builder.toolchains;
  for (let index = 0; ; index++) {
    const toolchain = candidates[index];
    const built = await builder.build(toolchain);
    if (built instanceof Program) {
      const refused = candidates.slice(0, index);
      const others = builder.toolchains.filter((other) => other !== toolchain && !refused.includes(other));
      return {
        built,
        toolchain,
        others,
        advice: refused.map((other) => disagreement(other, 'compile-error')),
      };
    }
    if (index + 1 < candidates.length) continue;
    if (built.errors.length === 0) await builder.assertMachineIsSound(toolchain);
    return { built, toolchain, others: [], advice: [] };
  }
}

/** What another tool makes of the tests: its first failure, or a pass. Time-outs do not count. */
export async function secondOpinion(
  builder: Builder,
  other: Toolchain,
  kit: Kit,
  tests: readonly Test[],
): Promise<{ verdict: Verdict; program?: Program }> {
  const program = await builder.build(other);
  if (!(program instanceof Program)) return { verdict: 'compile-error' };
  const runner = new TrialRunner(program, kit, COMPARING_MS);
  const verdicts = (await runner.mapAll(tests, (test) => runner.runFresh(test))).map(({ trial }) => trial);
  const telling = verdicts.find(isFailure) ?? verdicts.find(({ verdict }) => verdict === 'accepted');
  return { verdict: telling?.verdict ?? 'time-limit', program };
}

/** Whether it was the tool, and not the program, that could not get through. */
export function isToolsFault(own: Verdict, other: Verdict): boolean {
  return own !== other && (other === 'accepted' || (own === 'runtime-error' && other === 'wrong-answer'));
}

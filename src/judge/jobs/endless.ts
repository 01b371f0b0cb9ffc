// From a run that never ended to the loop that holds it, and a tested fix.

import { type Endless, isProved } from '../../shared/endless';
import type { Report } from '../../shared/report';
import type { Slow } from '../../shared/slow';
import type { Fix } from '../../shared/where';
import { Recorder } from '../building/recorder';
import type { Judging } from '../checking/judging';
import type { Observation } from '../checking/trial-runner';
import { linesIn } from '../explaining/blocks';
import { findLoop } from '../explaining/endless/find-loop';
import { findMissingReturns } from '../explaining/endless/no-return';
import { Draft } from '../repair/draft';
import { Prover } from '../repair/prove';
import { searchFix } from '../repair/search';
import type { Patch } from '../source/text';
import { inspect } from './inspect';
import { unlessMachineFails, whereOf } from './locate';

type Found = Pick<Report, 'slow' | 'where' | 'fix'>;

function slowOf(endless: Endless): Slow {
  const lines =
    endless.kind === 'no-return'
      ? endless.functions.map(({ line }) => line)
      : [endless.from, ...endless.unreached];
  return { causes: isProved(endless) ? [{ id: 'endless-loop', lines }] : [], endless };
}

/** The search cannot find this one: its copies are not optimised, so every edit would seem to end the run. */
function provedReturns(
  judging: Judging,
  run: Observation,
  written: readonly Patch[],
): Promise<Fix | undefined> {
  const { builder } = judging;
  const draft = Draft.of(builder.submission.text).with([
    { written, reason: { code: 'no-return', words: [] } },
  ]);
  const prover = new Prover(judging, run.cases);
  return builder.withText(draft.text, async (own) => {
    const mended = await prover.judgingOf(own);
    const proof = mended && (await prover.prove(mended, false));
    return proof?.outcome === 'accepted' ? { changes: draft.changes } : undefined;
  });
}

export async function explainEndless(
  given: Judging,
  run: Observation,
  isHang: boolean,
  onNews: (found: Found) => void,
): Promise<Found | undefined> {
  const { builder, runner, options } = given;
  if (runner.program.escape) return undefined;
  // A fix is timed beside the others, since the search's deadline would pass while it waited to be alone.
  const judging = { ...given, options: { ...options, alone: undefined } };
  const withFix = async (endless: Endless, search: () => Promise<Fix | undefined>): Promise<Found> => {
    const slow = slowOf(endless);
    onNews({ slow, where: { suspects: [], isUnfinished: true } });
    options.onEvent({ type: 'phase-began', phase: 'repairing' });
    const fix = await unlessMachineFails(search(), undefined);
    return { slow, where: whereOf({}, fix), fix };
  };

  options.onEvent({ type: 'phase-began', phase: 'watching' });
  const missing = isHang && (await findMissingReturns(builder, runner, run.cases));
  if (missing) return withFix(missing.endless, () => provedReturns(judging, run, missing.patches));

  // Only a search can be too slow on a timed test without being stuck, and it nearly always is so.
  const isSearch = runner.kit.problem.kind === 'tiles';
  const recorder =
    (isHang || !isSearch) && (await Recorder.build(builder, runner.program, { detail: 'variables' }));
  const loop = recorder && (await findLoop(recorder, run.trial.input));
  await (recorder && recorder.program.rest());
  // A search may rightly spend all its time in one loop.
  if (!loop || (isSearch && !isProved(loop))) return undefined;
  const finding = { region: [...new Set([...loop.unreached, ...linesIn(loop)])] };
  return withFix(loop, async () =>
    isHang ? searchFix({ judging, failure: run, finding, inspect }) : undefined,
  );
}

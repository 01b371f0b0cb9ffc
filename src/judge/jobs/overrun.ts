// From a run that took too much time or memory to its cause.

import type { Report } from '../../shared/report';
import type { Judging } from '../checking/judging';
import type { Observation } from '../checking/trial-runner';
import { explainEndless } from './endless';
import { unlessMachineFails } from './locate';
import { explainSearchSize } from './search-size';

export type Overrun = Pick<Report, 'slow' | 'where' | 'fix'>;

/** Gives nothing if the cause is not of its kind. `isHang` is false if only a timed test was too slow. */
type Finder = (
  judging: Judging,
  run: Observation,
  isHang: boolean,
  onNews: (found: Overrun) => void,
) => Promise<Overrun | undefined>;

/** A loop that never ends is looked for first, since the counts of a search that is stuck mean nothing. */
const FINDERS: readonly Finder[] = [explainEndless, explainSearchSize];

export async function explainOverrun(...given: Parameters<Finder>): Promise<Overrun> {
  for (const find of FINDERS) {
    const found = await unlessMachineFails(find(...given), undefined);
    if (found) return found;
  }
  return {};
}

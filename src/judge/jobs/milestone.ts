import type { Milestone } from '../../shared/milestone';
import type { Report } from '../../shared/report';
import { fingerprintOf } from '../building/fingerprint';

/** `text` is the solution's. */
export function milestoneOf(
  text: string,
  { problem, verdict, modules = [], where, sample }: Report,
): Milestone {
  const build = fingerprintOf([text, ...modules.map(({ fingerprint }) => fingerprint)].join('\0'));
  return { problem, build, isAccepted: verdict === 'accepted', checks: where?.checks, sample };
}

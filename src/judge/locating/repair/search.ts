import type { Repair, Suspect, Where } from '../../../shared/where';
import type { Observation } from '../../trial-runner';
import type { Hearing } from '../../verdict';

export interface RepairOrder {
  readonly hearing: Hearing;
  readonly failure: Observation;
  readonly stage: Where['stage'];
  /** The lines that do the work of that stage, the likeliest first. It may be empty, or miss the fault. */
  readonly region: readonly number[];
  readonly deadline: number;
}

export function searchRepair(order: RepairOrder): Promise<{ suspects: Suspect[]; repair?: Repair }> {
  return Promise.resolve(order && { suspects: [] });
}

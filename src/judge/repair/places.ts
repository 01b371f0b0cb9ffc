// What a proved fix says of where the faults are: at the lines that it changes.

import type { Change, Fault, Fix } from '../../shared/where';
import type { FoundFault } from '../checking/inspection';
import { type Lines, linesIn } from '../explaining/blocks';

const isOfPrints = ({ reason }: Change): boolean => reason?.code === 'debug-print';

/** Neighbouring lines are one stretch. */
function stretchesOf(lines: readonly number[]): Lines[] {
  const stretches: { from: number; to: number }[] = [];
  for (const line of lines) {
    const last = stretches.at(-1);
    if (last?.to === line - 1) last.to = line;
    else stretches.push({ from: line, to: line });
  }
  return stretches;
}

/** The first line of each stretch that changes, those of the logic before those of debug prints. */
export function changedLines({ changes }: Fix): number[] {
  return [changes.filter((change) => !isOfPrints(change)), changes.filter(isOfPrints)].flatMap((some) =>
    stretchesOf(some.map(({ line }) => line)).map(({ from }) => from),
  );
}

/**
 * A line belongs to the faults whose places hold it, or else whose regions do. A fault that has none
 * was placed wrongly, since the program passes with that place as it is, and takes those that are left.
 */
export function narrowed(faults: readonly FoundFault[], { changes, mendsOnly }: Fix): FoundFault[] {
  const lines = changes.filter((change) => !isOfPrints(change)).map(({ line }) => line);
  const isMended = ({ checks, place }: Fault): boolean =>
    place?.role !== 'prints-debug' &&
    (!mendsOnly || (checks.length > 0 && checks.every((id) => mendsOnly.includes(id))));
  const isPlaced = ({ place }: Fault, line: number): boolean =>
    !!place && [place, ...place.siblings].flatMap(linesIn).includes(line);
  const ownersOf = (line: number): FoundFault[] => {
    const holding = faults.filter((fault) => isPlaced(fault, line));
    return holding.length > 0 ? holding : faults.filter(({ region }) => region.includes(line));
  };
  const left = lines.filter((line) => !ownersOf(line).some(isMended));
  return faults.map((fault) => {
    const own = lines.filter((line) => ownersOf(line).includes(fault));
    const stretches = stretchesOf(own.length > 0 ? own : left);
    if (!isMended(fault) || stretches.length === 0) return fault;
    const [first, ...siblings] = stretches;
    const role = isPlaced(fault, first.from) ? fault.place?.role : undefined;
    return { ...fault, place: { ...first, role, siblings } };
  });
}

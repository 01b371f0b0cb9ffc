// What a proved fix says of where the faults are: at the lines that it changes.

import type { Change, Fault, Fix, Place } from '../../shared/where';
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
 * A line belongs to the faults whose places hold it, or else whose regions do. A role is true only of a
 * fault's own lines, so a fault whose fix is elsewhere loses its place to the fix's line, which is sure.
 */
export function narrowed(faults: readonly FoundFault[], { changes, mendsOnly }: Fix): FoundFault[] {
  const lines = changes.filter((change) => !isOfPrints(change)).map(({ line }) => line);
  const placed = ({ place }: Fault): number[] => (place ? [place, ...place.siblings].flatMap(linesIn) : []);
  const ownersOf = (line: number): FoundFault[] => {
    const holding = faults.filter((fault) => placed(fault).includes(line));
    return holding.length > 0 ? holding : faults.filter(({ region }) => region.includes(line));
  };
  return faults.map((fault) => {
    const { place, checks } = fault;
    const isMended = !mendsOnly || (checks.length > 0 && checks.every((id) => mendsOnly.includes(id)));
    if (!place || place.role === 'prints-debug' || !isMended) return fault;
    const [first, ...siblings] = stretchesOf(lines.filter((line) => ownersOf(line).includes(fault))) as [Lines?, ...Lines[]];
    const narrow: Place | undefined = first && { ...first, role: place.role, siblings };
    return { ...fault, place: narrow ?? (mendsOnly ? place : undefined) };
  });
}

import type { Finding, Reading } from './findings';

/** The case that a cursor at `offset` means; with `among`, the nearest of those. */
export function findingAt(
  reading: Reading,
  offset: number,
  among: readonly Finding[] = reading.findings,
): Finding | undefined {
  return among.filter(({ span }) => span.start <= offset).at(-1) ?? among.at(0);
}

// Reads a selection in its context. Whole cases are what their lenses say they are. Anything else is
// read alone, for the problem that the text above it names.

import { type Finding, type Reading, type Span, isCase } from '../../core/input/findings';
import { Names, type Naming } from '../../core/input/naming';
import { readCases } from '../../core/input/read';
import { problemsNamedIn } from '../../core/problems/names';

export interface PlacedReading {
  readonly reading: Reading;
  /** Where in the text its spans count from. */
  readonly offset: number;
}

function namesAt(text: string, naming: Naming, findings: readonly Finding[], offset: number): Names {
  return findings
    .filter(({ span }) => span.start < offset)
    .reduce((names, { span }) => names.readTo(span.start).skipTo(span.end), new Names(text, naming))
    .readTo(offset);
}

export function readSelection(text: string, { start, end }: Span, naming: Naming): PlacedReading {
  const hasDigit = (from: number, to: number): boolean => /\d/.test(text.slice(from, to));
  const selected = text.slice(start, end);
  const whole = readCases(text, naming);
  const alone = readCases(selected, { ...naming, isSource: false });

  const touched = whole.findings.filter(({ span }) =>
    hasDigit(Math.max(start, span.start), Math.min(end, span.end)),
  );
  const cases = touched
    .filter(isCase)
    .filter(({ span }) => !hasDigit(span.start, start) && !hasDigit(end, span.end));
  // A selection is also the way to point at a case, or at its first number, that the whole text hides.
  const isAmongCases = ({ span }: Finding): boolean =>
    cases
      .map((found) => found.inBatch?.span ?? found.span)
      .some((known) => start + span.start < known.end && !hasDigit(start + span.start, known.start));
  if (cases.length > 0 && cases.length === touched.length && alone.findings.every(isAmongCases)) {
    const starts = cases.map((found) => whole.starts[whole.findings.indexOf(found)]);
    return { reading: { findings: cases, starts }, offset: 0 };
  }

  const kind = (alone.findings.at(0) ?? touched.at(0))?.kind;
  const named =
    kind && problemsNamedIn(selected).length === 0
      ? namesAt(text, naming, whole.findings, start).orPresumed(kind).at(0)
      : undefined;
  const reading = named ? readCases(selected, { ...naming, isSource: false, problem: named.id }) : alone;
  return { reading, offset: start };
}

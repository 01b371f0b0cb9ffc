// A report as marks on the lines of its file.

import { t } from '../../core/translate';
import { faultsOf } from '../located';
import type { Report } from '../report';
import { describePlace, describeSuspect, linesName } from '../wording/places';
import { describeFault } from '../wording/where';
import type { LineNote } from './blocks';
import { endlessMarks } from './endless';
import { furtherSuspectsOf } from './findings';
import { slowMarks } from './slow';

/** A stretch of lines is marked at its first, so that the code stays readable. */
export function marksOf(report: Report): LineNote[] {
  const places = faultsOf(report).flatMap((fault) => {
    const { place } = fault;
    if (!place) return [];
    return [
      { line: place.from, text: `${describeFault(fault)} ${describePlace(place)}` },
      ...place.siblings.map(({ from }) => ({
        line: from,
        text: t('This is a copy of {0}, with the same fault.', linesName(place)),
      })),
    ];
  });
  const suspects = furtherSuspectsOf(report).map((suspect, rank, { length }) => {
    const title = length === 1 ? t('Suspect line.') : t('Suspect line {0} of {1}.', rank + 1, length);
    return { line: suspect.line, text: `${title} ${describeSuspect(suspect)}` };
  });
  return [...endlessMarks(report), ...slowMarks(report), ...places, ...suspects];
}

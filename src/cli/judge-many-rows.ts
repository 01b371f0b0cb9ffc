// The rows of many solutions, as a table and as JSON.

import { t } from '../core/translate';
import { type Row, countOf } from '../shared/rows';
import { describeGuess } from '../shared/wording/guess';
import {
  columnNames,
  describeLender,
  noteCell,
  oneLine,
  summariseRows,
  timeCell,
  verdictCell,
} from '../shared/wording/rows';
import { describeObstacle } from '../shared/wording/verdicts';
import { languagesFlag } from './call';
import { toJson } from './judge-json';
import { padEnd, widthOf } from './width';

function noteOf(row: Row): string {
  const { standing } = row;
  return standing.type === 'obstacle'
    ? oneLine(describeObstacle(standing.obstacle, languagesFlag()))
    : noteCell(row);
}

export function rowToJson(row: Row): string {
  const { file, problem, standing } = row;
  if (standing.type === 'judged')
    return toJson(standing.report, { file, counterexampleFrom: standing.lender });
  const error = standing.type === 'obstacle' ? standing.obstacle.code : standing.type;
  return JSON.stringify({ file, verdict: null, problem, error, message: noteOf(row) || verdictCell(row) });
}

function aligned(table: readonly (readonly string[])[]): string[] {
  const widths = table[0].map((_, column) => Math.max(...table.map((cells) => widthOf(cells[column]))));
  return table.map((cells) =>
    cells
      .map((cell, column) => padEnd(cell, widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

/** Judging the file alone would not show a borrowed counterexample, so it is shown here. */
function footnoteOf({ file, problem, isGuessed, standing }: Row): string[] {
  const guess = isGuessed && problem !== undefined ? [describeGuess(oneLine(file), problem), ''] : [];
  if (standing.type !== 'judged' || standing.lender === undefined) return guess;
  const input = standing.report.failure?.input.trimEnd() ?? '';
  return [...guess, `${oneLine(file)}: ${describeLender(standing.lender)}`, input, ''];
}

export function rowsToText(rows: readonly Row[], hasLines: boolean): string {
  const cells = rows.map((row) => [
    oneLine(row.file),
    String(row.problem ?? ''),
    verdictCell(row),
    timeCell(row),
    noteOf(row),
  ]);
  const mayAskForMore = !hasLines && countOf(rows, 'rejected') > 0;
  return [
    ...aligned([columnNames(), ...cells]),
    '',
    ...rows.flatMap(footnoteOf),
    summariseRows(rows),
    ...(mayAskForMore
      ? [t('Judge one file alone for its counterexample and its line, or pass --locate.')]
      : []),
  ].join('\n');
}

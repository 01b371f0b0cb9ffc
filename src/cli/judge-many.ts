// `judge` on a folder, or on several files.

import { dirname, resolve } from 'node:path';
import { problemOfSolution } from '../core/problems/names';
import { t } from '../core/translate';
import {
  type SolutionReader,
  abortOnSignals,
  gather,
  judgeMany,
  languageIdOf,
  registrationOf,
} from '../judge';
import { type ManyEvent, type Row, countOf } from '../shared/rows';
import { describeCause } from '../shared/wording/notices';
import { describeManyProgress, describePassedOver, oneLine, verdictCell } from '../shared/wording/rows';
import { type Call, EXIT, UsageError } from './call';
import { rowToJson, rowsToText } from './judge-many-rows';
import { notesOnOtherLanguages } from './other-languages';
import { print, printError, showStatus } from './output';
import { readText } from './read-file';

function readerFor({ tool, timeScale, languages, locates }: Call): SolutionReader {
  return {
    isProgram: (path) => languageIdOf({ path, languages }) !== undefined,
    nameOf: (path) => path,
    async load(file) {
      const text = await readText(file);
      if (text === undefined) throw new UsageError(describeCause({ code: 'text-too-long' }));
      const path = resolve(file);
      const request = { path, text, folder: dirname(path), timeScale, languages, locates };
      // The choice of a tool must not stop the other languages.
      const chosen = registrationOf(languageIdOf(request))?.hasToolChoice ? tool : undefined;
      return { request: { ...request, tool: chosen }, known: problemOfSolution(path, text) };
    },
  };
}

function progressOf(rows: Row[]): (event: ManyEvent) => void {
  let isExchanging = false;
  return (event) => {
    if (event.type === 'exchange-began') isExchanging = true;
    else rows[event.index] = event.row;
    const busy = event.type === 'row-changed' && event.row.standing.type === 'judging' && event.row;
    const detail = busy ? `  ${oneLine(busy.file)}: ${verdictCell(busy)}` : '';
    showStatus(describeManyProgress(rows, isExchanging) + detail);
  };
}

/** Rows are printed at the end, since a later solution's counterexample may change an earlier verdict. */
export async function judgeManyCommand(call: Call): Promise<number> {
  const { entries, passedOver, inOtherLanguages } = await gather(call.files, readerFor(call), call.problem);
  const notes = [
    ...describePassedOver(passedOver, t('To judge them, name them as files or pass --problem.')),
    ...notesOnOtherLanguages(inOtherLanguages),
  ];
  if (entries.length === 0)
    throw new UsageError([t('There is no solution to judge here.'), ...notes].join('\n'));

  const job = new AbortController();
  abortOnSignals(job);
  const onEvent = progressOf(entries.map(({ row }) => row));
  const rows = await judgeMany(entries, { signal: job.signal, onEvent });
  if (call.json) {
    for (const row of rows) print(rowToJson(row));
    for (const note of notes) printError(note);
  } else print([rowsToText(rows, call.locates), ...notes].join('\n'));

  if (job.signal.aborted) printError(t('Cancelled.'));
  if (job.signal.aborted || countOf(rows, 'no-verdict') > 0) return EXIT.bad;
  return countOf(rows, 'rejected') > 0 ? EXIT.rejected : EXIT.ok;
}

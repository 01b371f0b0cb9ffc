// Reads what a program printed: states as plain rows or printed arrays, among lines of its own.

import { TEETH } from '../gears/train';
import type { Batch } from '../problems/problem';

/** A board's rows, or a train's gears with a number a tooth. */
export interface PrintedState {
  readonly rows: readonly (readonly number[])[];
  /** From 1. */
  readonly line: number;
  /** How many times the text before it is cut by a line that holds only `…`. */
  readonly cuts: number;
  /** After a cut, nothing shows at which row a state starts. */
  readonly isGuessed: boolean;
}

export interface Printed {
  readonly states: readonly PrintedState[];
  /** The first state with too few or too many rows; reading stops there. */
  readonly broken?: { readonly line: number; readonly rows: number };
  /** The first line that looks like a row and is taken for a label. */
  readonly labelLine?: number;
}

/** Where each state has a label that looks like a row, as `depth, d` does beside a 2×2 board. */
export type Labels = 'none' | 'above' | 'below';

interface Row {
  readonly cells: number[];
  readonly line: number;
  readonly isAfterBreak: boolean;
  readonly isAfterBlank: boolean;
}

type RowReader = (words: string[]) => number[][];

/** The text between two cuts. */
interface Piece {
  readonly rows: Row[];
  /** Something other than a row comes last, such as the answer. */
  isClosed: boolean;
}

const CUT = '…';

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));
}

function collectPieces(text: string, readRows: RowReader): Piece[] {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const pieces: Piece[] = [{ rows: [], isClosed: false }];
  let isAfterBlank = false;
  lines.forEach((content, index) => {
    if (content.trim() === CUT) return void pieces.push({ rows: [], isClosed: false });
    const piece = pieces[pieces.length - 1];
    isAfterBlank ||= content.trim() === '';
    for (const part of content.replace(/,\s?maxlen=\d+/g, '').split(/[\]}]/)) {
      const afterLabel = part.slice(Math.max(...[...'[{:='].map((mark) => part.lastIndexOf(mark))) + 1);
      const words = afterLabel.split(/[\s,;|'"()]+/).filter(Boolean);
      const found = readRows(words);
      for (const cells of found) {
        piece.rows.push({ cells, line: index + 1, isAfterBreak: piece.isClosed, isAfterBlank });
        piece.isClosed = isAfterBlank = false;
      }
      if (found.length === 0 && /[^\s,;()[]/.test(part)) piece.isClosed = true;
    }
  });
  // Only where a whole side is one line can the cut fall inside a number.
  if (lines.at(1)?.trim() === CUT) pieces[0].rows.pop();
  if (lines.at(-2)?.trim() === CUT) pieces[pieces.length - 1].rows.shift();
  return pieces;
}

/** The rows that nothing separates. */
function runsOf(rows: readonly Row[], isDoubleSpaced: boolean): Row[][] {
  const runs: Row[][] = [];
  for (const row of rows) {
    if (runs.length === 0 || row.isAfterBreak || (row.isAfterBlank && !isDoubleSpaced)) runs.push([]);
    runs[runs.length - 1].push(row);
  }
  return runs;
}

function withoutLabels(run: Row[], height: number, labels: Labels): Row[] {
  if (labels === 'none' || run.length === height) return run;
  if (run.length === 1) return [];
  return run.filter((_, index) => index % (height + 1) !== (labels === 'above' ? 0 : height));
}

function readStates(text: string, height: number, readRows: RowReader, labels: Labels = 'none'): Printed {
  const pieces = collectPieces(text, readRows);
  const isDoubleSpaced = pieces.every(({ rows }) => rows.slice(1).every((row) => row.isAfterBlank));
  const states: PrintedState[] = [];
  let labelLine: number | undefined;
  for (const [cuts, { rows, isClosed }] of pieces.entries()) {
    const runs = runsOf(rows, isDoubleSpaced);
    const endsAtCut = cuts < pieces.length - 1;
    for (const [index, whole] of runs.entries()) {
      const isOpenEnded = index === runs.length - 1 && !isClosed;
      // What a cut has beheaded is counted from its end.
      const isBeheaded = cuts > 0 && index === 0 && !whole[0].isAfterBreak;
      const run = whole.slice(isBeheaded ? whole.length % (labels === 'none' ? height : height + 1) : 0);
      const isCutShort = isOpenEnded && endsAtCut;
      const kept =
        isCutShort && labels !== 'none' && run.length <= height ? [] : withoutLabels(run, height, labels);
      labelLine ??= run.find((row, place) => row !== kept[place])?.line;
      const isGuessed = isBeheaded && isOpenEnded;
      for (const state of chunks(kept, height))
        states.push({ rows: state.map((row) => row.cells), line: state[0].line, cuts, isGuessed });
      const leftOver = kept.length % height;
      if (leftOver > 0 && !isCutShort)
        return { states, labelLine, broken: { line: kept[kept.length - leftOver].line, rows: leftOver } };
    }
  }
  return { states, labelLine };
}

export function readPrintedBoards(text: string, size: number, labels?: Labels): Printed {
  const readRows: RowReader = (words) => {
    const cells = words.map((word) => (/^-?\d+$/.test(word) ? Number(word) : /^[._]$/.test(word) ? 0 : NaN));
    const fits = cells.length === size || cells.length === size * size;
    return fits && !cells.includes(NaN) ? chunks(cells, size) : [];
  };
  return readStates(text, size, readRows, labels);
}

export function readPrintedTrains(text: string, gears: number): Printed {
  return readStates(text, gears, (words) => {
    const isSpaced = words.every((word) => word.length === 1);
    const teeth = words.filter((word) => isSpaced || word.length === TEETH).join('');
    const fits = /^[01NS]+$/.test(teeth) && teeth.length % TEETH === 0;
    return fits
      ? chunks(
          [...teeth].map((tooth) => Number('1S'.includes(tooth))),
          TEETH,
        )
      : [];
  });
}

/** Whether a text has the heading of a second case, as the output for a whole file has. */
export function hasSeveralCases(text: string, batch: Batch | undefined): boolean {
  const lines = text.split('\n').map((line) => `${line.trim()} `);
  const has = (caseNumber: number): boolean =>
    batch !== undefined && lines.some((line) => line.startsWith(`${batch.heading(caseNumber)} `));
  return has(1) && has(2);
}

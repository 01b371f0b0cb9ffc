// Reads what a program printed: states as plain rows or printed arrays, among lines of its own.

import { TEETH } from '../gears/train';

/** A board's rows, or a train's gears with a number a tooth. */
export interface PrintedState {
  readonly rows: readonly (readonly number[])[];
  /** From 1. */
  readonly line: number;
}

export interface Printed {
  readonly states: readonly PrintedState[];
  /** The first state with too few or too many rows; reading stops there. */
  readonly broken?: { readonly line: number; readonly rows: number };
}

interface Row {
  readonly cells: number[];
  readonly line: number;
  readonly isAfterBreak: boolean;
  readonly isAfterBlank: boolean;
}

type RowReader = (words: string[]) => number[][];

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));
}

function collectRows(text: string, readRows: RowReader): Row[] {
  const rows: Row[] = [];
  let isAfterBreak = false;
  let isAfterBlank = false;
  text.split(/\r\n?|\n/).forEach((content, index) => {
    isAfterBlank ||= content.trim() === '';
    for (const part of content.replace(/,\s?maxlen=\d+/g, '').split(/[\]}]/)) {
      const afterLabel = part.slice(Math.max(...[...'[{:='].map((mark) => part.lastIndexOf(mark))) + 1);
      const words = afterLabel.split(/[\s,;|'"()]+/).filter(Boolean);
      const found = readRows(words);
      for (const cells of found) {
        rows.push({ cells, line: index + 1, isAfterBreak, isAfterBlank });
        isAfterBreak = isAfterBlank = false;
      }
      if (found.length === 0 && /[^\s,;()[]/.test(part)) isAfterBreak = true;
    }
  });
  return rows;
}

function readStates(text: string, height: number, readRows: RowReader): Printed {
  const rows = collectRows(text, readRows);
  const isDoubleSpaced = rows.slice(1).every((row) => row.isAfterBlank);
  const states: PrintedState[] = [];
  for (let start = 0, end = 1; start < rows.length; start = end++) {
    while (end < rows.length && !rows[end].isAfterBreak && (isDoubleSpaced || !rows[end].isAfterBlank)) end++;
    for (const state of chunks(rows.slice(start, end), height))
      states.push({ rows: state.map((row) => row.cells), line: state[0].line });
    const leftOver = (end - start) % height;
    if (leftOver > 0) return { states, broken: { line: rows[end - leftOver].line, rows: leftOver } };
  }
  return { states };
}

export function readPrintedBoards(text: string, size: number): Printed {
  return readStates(text, size, (words) => {
    const cells = words.map((word) => (/^-?\d+$/.test(word) ? Number(word) : /^[._]$/.test(word) ? 0 : NaN));
    const fits = cells.length === size || cells.length === size * size;
    return fits && !cells.includes(NaN) ? chunks(cells, size) : [];
  });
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

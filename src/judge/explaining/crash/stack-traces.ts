// Reads the last stack trace in a program's standard error. Each of these gives lines 3 and 7:
//
//   Traceback (most recent call last):        java.lang.ArithmeticException: / by zero
//     File "a.py", line 7, in <module>            at Main.turn(a.java:3)
//     File "a.py", line 3, in turn                at Main.main(a.java:7)
//   IndexError: list index out of range

import type { Crash } from './crash';

const TOO_DEEP = /^(?:RecursionError|java\.lang\.StackOverflowError|RangeError: Maximum call stack)/;
const PYTHON_FRAME = /^ {2}File "(.*)", line (\d+)/;
const PYTHON_REPEAT = /^ {2}\[Previous line repeated (\d+) more/;
const MOST_REPEATS = 1000;
const FRAME = /^\s+at /;
/** The user's file may be called Stack.java too. */
const JAVA_LIBRARY_FRAME = /^\tat (?:java|jdk|sun|slideandspin)\./;
const HEADING_START = /^\s*(?:Exception in thread ".*?"|Caused by:|Uncaught|\[cause\]:) /;
const ERROR_NAME = /^[\w.$]*(?:Error|Exception)\b/;

const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/);

export function readTraceback(stderr: string, fileName: string): Crash | undefined {
  const rows = linesOf(stderr.split('Traceback (most recent call last):').at(-1) ?? '');
  const lines: number[] = [];
  let own: number | undefined;
  let message: string | undefined;
  for (const row of rows) {
    const frame = PYTHON_FRAME.exec(row);
    if (frame) [own, message] = [frame[1] === fileName ? Number(frame[2]) : undefined, undefined];
    else if (/^\S/.test(row)) message ??= row;
    const count = frame ? 1 : Math.min(MOST_REPEATS, Number(PYTHON_REPEAT.exec(row)?.[1] ?? 0));
    if (own !== undefined) lines.push(...Array<number>(count).fill(own));
  }
  if (message === undefined || lines.length === 0) return undefined;
  return { message, lines: lines.reverse(), isTooDeep: TOO_DEEP.test(message) };
}

/** The lines of those frames, `at f (FILE:3:5)` or `at FILE:3`, that are in the user's file. */
export function ownLines(frames: readonly string[], fileName: string): number[] {
  return frames.flatMap((frame) => {
    const [, place = '', line] = /^\s+at (?:async )?(.*?):(\d+)(?::\d+)?\)?(?: \{)?$/.exec(frame) ?? [];
    const isOwn = place === fileName || place.endsWith(`(${fileName}`);
    return isOwn && !JAVA_LIBRARY_FRAME.test(frame) ? [Number(line)] : [];
  });
}

/** Java's and Node's. The last trace is that of the first cause. */
export function readStackTrace(stderr: string, fileName: string): Crash | undefined {
  let crash: Crash | undefined;
  let above: string[] = [];
  let frames: string[] = [];
  for (const row of [...linesOf(stderr), '']) {
    if (FRAME.test(row)) {
      frames.push(row);
      continue;
    }
    if (frames.length > 0) {
      // A message may have several lines, and follow the program's own prints.
      const headings = above.map((heading) => heading.replace(HEADING_START, '').trim()).reverse();
      const message = headings.find((heading) => ERROR_NAME.test(heading)) ?? headings.at(0) ?? '';
      const lines = ownLines(frames, fileName);
      // A long trace loses its middle, and goes on after the gap.
      if (lines.length > 0 && message !== '…') crash = { message, lines, isTooDeep: TOO_DEEP.test(message) };
      [above, frames] = [[], []];
    }
    above.push(row);
  }
  // A trace after which the program went on is not of its end.
  return above.some((row) => /^[^\s}]/.test(row) && !row.startsWith('Node.js v')) ? undefined : crash;
}

/** For a runtime that we do not know: the first `FILE:3` that is no warning. */
export function readMention(stderr: string, fileName: string): Crash | undefined {
  const rows = linesOf(stderr).filter((row) => !/\bwarning\b/i.test(row));
  for (const row of rows) {
    const [before, after = ''] = row.split(fileName);
    const line = /^(?::|:line |,? line |\()(\d+)/.exec(after)?.[1];
    if (line === undefined || /[\w\\/.-]$/.test(before)) continue;
    const message = [row, ...rows].find((each) => /error|exception|panic|assert/i.test(each)) ?? row;
    return { message: message.trim(), lines: [Number(line)] };
  }
  return undefined;
}

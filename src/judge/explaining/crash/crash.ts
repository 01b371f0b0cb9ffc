// What a failed run tells of itself, and the suspects that follow from it.

import type { Suspect } from '../../../shared/where';

export interface Crash {
  readonly message: string;
  /** The user's lines on the stack, the deepest first. */
  readonly lines: readonly number[];
  /** Whether calls within calls used up the stack. */
  readonly isTooDeep?: boolean;
}

/** On a longer input a right recursion may be too deep as well: a thousand gears are, for Python. */
const SHORT_INPUT_LINES = 120;
const MOST_MESSAGE_CHARACTERS = 300;

/** The deepest of the lines that are on the stack most often, if any is there twice. */
function mostRepeated(lines: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  const most = Math.max(2, ...counts.values());
  return lines.find((line) => counts.get(line) === most);
}

export function suspectsOf({ message, lines, isTooDeep }: Crash, input: string): Suspect[] {
  // Where the stack happened to run out says less than the call that filled it.
  const recursing = isTooDeep ? mostRepeated(lines) : undefined;
  const first: Suspect['reason'] =
    recursing !== undefined && input.split('\n').length <= SHORT_INPUT_LINES
      ? { code: 'recurses-endlessly' }
      : { code: 'crashes', message: message.slice(0, MOST_MESSAGE_CHARACTERS) };
  const outwards = new Set(recursing === undefined ? lines : lines.slice(lines.indexOf(recursing)));
  return [...outwards].map((line, index) => ({
    line,
    reason: index === 0 ? first : { code: 'calls-crash' },
  }));
}

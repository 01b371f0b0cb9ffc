// A run's output, piece by piece, with the statement that printed each.

import type { RecordedRun } from '../../building/recorder';
import type { Site } from '../../instrument/plan';

export interface Piece {
  readonly text: string;
  /** Missing if it is not known. */
  readonly site?: Site;
  /** The statement that called the function of `site`. */
  readonly caller?: Site;
}

/** The record's window must start with the run, and note prints. */
export function piecesOf({ record, prints }: RecordedRun): Piece[] {
  /** Who prints after each mark. */
  const writers: Omit<Piece, 'text'>[] = [{}];
  const stack: (Site | undefined)[] = [undefined];
  const writerNow = (): Omit<Piece, 'text'> => ({ site: stack.at(-1), caller: stack.at(-2) });
  let marked: Site | undefined;
  record.replay({
    passed(site) {
      if (site.kind === 'entry') stack.push(site);
      else stack[stack.length - 1] = site;
      const printer = site.prints ? site : undefined;
      if (printer !== marked) writers.push(printer ? writerNow() : {});
      marked = printer;
    },
    // `print(solve())` prints after the statements of `solve`, with no mark of its own.
    left() {
      stack.pop();
      if (!marked && stack.at(-1)?.prints) writers[writers.length - 1] = writerNow();
    },
  });
  return prints.map(({ text, mark }) => ({ text, ...writers[mark] }));
}

export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}

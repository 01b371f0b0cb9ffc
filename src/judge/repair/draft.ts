// A program that is being mended. Each of its lines knows the line of the original that it stands for.

import type { Reason } from '../../shared/reasons';
import type { Change } from '../../shared/where';
import { lineColumnsIn } from '../../core/input/line-column';
import type { Mend } from './edits';

interface Line {
  readonly text: string;
  /** From 0. */
  readonly origin: number;
  readonly isPatched?: boolean;
}

const LINE_END = /\r\n?|\n/;

export class Draft {
  private constructor(
    readonly text: string,
    private readonly original: readonly string[],
    private readonly lines: readonly Line[],
    private readonly reasons: ReadonlyMap<number, Reason>,
  ) {}

  static of(text: string): Draft {
    const original = text.split(LINE_END);
    return new Draft(
      text,
      original,
      original.map((line, origin) => ({ text: line, origin })),
      new Map(),
    );
  }

  get changes(): Change[] {
    const texts = this.original.map((): string[] => []);
    for (const { text, origin } of this.lines) texts[origin].push(text);
    return this.original.flatMap((was, origin) => {
      const text = texts[origin].join('\n');
      return text === was ? [] : { line: origin + 1, was, text, reason: this.reasons.get(origin) };
    });
  }

  /** Its own lines, from 1, that the original does not have. */
  get newLines(): number[] {
    return this.lines.flatMap(({ text, origin }, at) =>
      text.trim() === this.original[origin].trim() ? [] : at + 1,
    );
  }

  /** The mends are of its own text. A line that they leave blank goes. */
  with(mends: readonly Pick<Mend, 'written' | 'reason'>[]): Draft {
    const positionOf = lineColumnsIn(this.text);
    const [lines, reasons] = [[...this.lines], new Map(this.reasons)];
    const patches = mends.flatMap(({ written, reason }) => written.map((patch) => ({ ...patch, reason })));
    for (const { from, to, text, reason } of patches.sort((a, b) => b.from - a.from || b.to - a.to)) {
      const [start, end] = [positionOf(from), positionOf(to)];
      const old = lines.slice(start.line, end.line + 1);
      const whole = old[0].text.slice(0, start.column) + text + old[old.length - 1].text.slice(end.column);
      const made = whole.split(LINE_END).map((line, at) => ({
        text: line,
        origin: old[Math.min(at, old.length - 1)].origin,
        isPatched: true,
      }));
      lines.splice(start.line, old.length, ...made);
      for (const { origin } of old) if (!reasons.has(origin)) reasons.set(origin, reason);
    }
    const kept = lines.filter(({ text, isPatched }) => !isPatched || text.trim());
    return this.of(kept, reasons);
  }

  /** With the changes that led from `before` to `after` taken back. */
  without(before: Draft, after: Draft): Draft {
    const isUndone = (origin: number): boolean => after.reasons.has(origin) && !before.reasons.has(origin);
    const restored = before.lines.filter(({ origin }) => isUndone(origin));
    const lines = [...this.lines.filter(({ origin }) => !isUndone(origin)), ...restored];
    return this.of(
      lines.sort((a, b) => a.origin - b.origin),
      this.reasons,
    );
  }

  private of(lines: readonly Line[], reasons: ReadonlyMap<number, Reason>): Draft {
    const text = lines.map((line) => line.text).join(LINE_END.exec(this.text)?.[0] ?? '\n');
    return new Draft(text, this.original, lines, reasons);
  }
}

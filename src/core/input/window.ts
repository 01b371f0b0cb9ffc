import { LIMITS } from '../limits';
import type { Line } from './lines';

/** Reading a case may look on over the whole of the next one. */
const LOOKAHEAD = LIMITS.gears + LIMITS.turns + 100;

/** The lines near the place being read. Holding millions at once would take hundreds of megabytes. */
export class LineWindow {
  lines: Line[] = [];
  private isLast = false;

  constructor(private readonly source: Iterator<Line>) {}

  /** Whether enough lines follow `at` that more could not change what is read up to there. */
  covers(at: number): boolean {
    return this.isLast || at + LOOKAHEAD <= this.lines.length;
  }

  /** Drops the lines before `at`, and takes in at least as many as it keeps. */
  moveTo(at: number): void {
    this.lines = this.lines.slice(at);
    const wanted = 2 * Math.max(this.lines.length, LOOKAHEAD);
    while (!this.isLast && this.lines.length < wanted) {
      const next = this.source.next();
      if (next.done) this.isLast = true;
      else this.lines.push(next.value);
    }
  }
}

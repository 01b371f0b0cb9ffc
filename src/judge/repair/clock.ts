// The time that a search has used. It counts the work that is done, so a busy machine gets as far.

import { clamp } from '../../core/arrays';
import type { Judging } from '../checking/judging';

/** A compiler's time is not metered, so each build has a price. */
const BUILD_MS = { compiled: 800, interpreted: 100 };
/** A slow machine gets longer, or it would never reach the dearer edits. */
const MOST_SCALE = 2;

export class Clock {
  private readonly start: number;
  private charged = 0;

  constructor(private readonly judging: Judging) {
    this.start = this.workedMs;
  }

  /** In milliseconds of the reference machine. */
  get now(): number {
    return (this.workedMs - this.start + this.charged) / clamp(this.judging.machineScale, 1, MOST_SCALE);
  }

  private get workedMs(): number {
    const { runner, builder } = this.judging;
    return runner.now() + builder.copiesWork.ms / runner.program.lanes;
  }

  built(): void {
    this.charged +=
      BUILD_MS[this.judging.runner.program.toolchain.language?.isCompiled ? 'compiled' : 'interpreted'];
  }
}

const DELAY_MS = 250;

/** Runs an action once typing has paused. */
export class Debouncer {
  private timer?: NodeJS.Timeout;

  constructor(private readonly action: () => Promise<void>) {}

  poke(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.action(), DELAY_MS);
  }

  /** Drops a pending run. */
  dispose(): void {
    clearTimeout(this.timer);
  }
}

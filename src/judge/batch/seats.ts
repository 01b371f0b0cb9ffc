// Shares the machine among judgings. Each works in a seat; one that needs a clock leaves its seat to
// the next, and waits until nobody has anything else to do:
//
//   seat 1   A tests     C tests   |         |
//   seat 2   B tests, shrinks      | A timed | C timed
//
// Turns are whole phases and not single runs. So no deadline of a search passes in a queue, and the
// judge's own computing cannot delay the moment at which it sees a timed program end.

export class Seats {
  private free: number;
  private readonly waiting: (() => void)[] = [];
  private readonly waitingForAll: (() => void)[] = [];

  constructor(private readonly count: number) {
    this.free = count;
  }

  async inSeat<Result>(job: () => Promise<Result>): Promise<Result> {
    await this.join(this.waiting, 0);
    try {
      return await job();
    } finally {
      this.leave(1);
    }
  }

  /** For a job that is in a seat, and is in one again afterwards. */
  async alone<Result>(job: () => Promise<Result>): Promise<Result> {
    await this.join(this.waitingForAll, 1);
    try {
      return await job();
    } finally {
      this.leave(this.count - 1);
    }
  }

  private join(queue: (() => void)[], seatsLeft: number): Promise<void> {
    return new Promise((admit) => {
      queue.push(admit);
      this.leave(seatsLeft);
    });
  }

  private leave(seats: number): void {
    this.free += seats;
    for (; this.free > 0 && this.waiting.length > 0; this.free--) this.waiting.shift()?.();
    if (this.free < this.count || this.waitingForAll.length === 0) return;
    this.free = 0;
    this.waitingForAll.shift()?.();
  }
}

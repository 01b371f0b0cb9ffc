// One watched run, read as trains.

import { type Gear, afterTurn, writeGear } from '../../../../core/gears/train';
import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../../core/puzzle';
import type { WatchedRun } from '../../../checking/inspection';
import { type Point, linesBetween } from '../../../explaining/trace';
import type { Reading } from './readings';

/** Where a run may show its final train: in a reading, the last time that it passes a place. */
export interface Site {
  readonly reading: Reading;
  readonly place: string;
}

export class TrainLog {
  /** The train that the rules give after the last turn. */
  readonly right: readonly Gear[];
  private readonly lastAt = new Map<string, Point>();

  constructor(readonly run: WatchedRun<GearsPuzzle>) {
    this.right = run.puzzle.turns.reduce(afterTurn, run.puzzle.gears);
    for (const point of run.trace.points) {
      const place = `${point.kind} ${point.kind === 'step' ? point.line : point.call.line}`;
      this.lastAt.delete(place);
      this.lastAt.set(place, point);
    }
  }

  /** In the order in which they were last passed. */
  get places(): string[] {
    return [...this.lastAt.keys()];
  }

  /** Nothing if some gear is not eight teeth. */
  trainAt(reading: Reading, point: Point | undefined): Gear[] | undefined {
    const seen = point && this.right.map((_, gear) => reading.gearAt(point, gear));
    return seen?.every((teeth) => !teeth.includes('?')) ? seen.map((teeth) => parseInt(teeth, 2)) : undefined;
  }

  endOf({ place }: Site): Point | undefined {
    return this.lastAt.get(place);
  }

  endsAs(site: Site, gears: readonly Gear[]): boolean {
    return this.holds(site.reading, this.endOf(site), gears);
  }

  isRight(site: Site): boolean {
    return this.endsAs(site, this.right);
  }

  /** Whether the program prints the score of the train that it ends with. */
  explainsAnswer(site: Site, { points }: GearsProblem): boolean {
    const end = this.endOf(site);
    if (!end) return false;
    const scores = this.right.map((_, gear) =>
      site.reading.gearAt(end, gear).startsWith('1') ? points(gear) : 0,
    );
    return String(scores.reduce((sum, score) => sum + score)) === this.run.answer;
  }

  /** The first point, up to the end, at which the reading is the input. */
  inputAt(site: Site): Point | undefined {
    return this.pointsUpTo(site).find((point) => this.holds(site.reading, point, this.run.puzzle.gears));
  }

  /** The first point with a train from which the rules lead to the end. */
  startAt(site: Site): Point | undefined {
    return this.pointsUpTo(site).find((point) => {
      const start = this.trainAt(site.reading, point);
      return start && this.endsAs(site, this.run.puzzle.turns.reduce(afterTurn, start));
    });
  }

  /** From the start of the run, or to its end, for a point that is missing. */
  lines(from: Point | undefined, to: Point | undefined): Set<number> {
    const { trace } = this.run;
    return linesBetween(trace, from?.index ?? -1, to?.index ?? trace.points.length - 1);
  }

  private pointsUpTo(site: Site): readonly Point[] {
    return this.run.trace.points.slice(0, (this.endOf(site)?.index ?? -1) + 1);
  }

  private holds(reading: Reading, point: Point | undefined, gears: readonly Gear[]): boolean {
    return !!point && gears.every((gear, index) => reading.gearAt(point, index) === writeGear(gear));
  }
}

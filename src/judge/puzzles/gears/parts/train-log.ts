// One watched run, read as trains.

import { type Gear, afterTurn, writeGear } from '../../../../core/gears/train';
import type { GearsPuzzle } from '../../../../core/puzzle';
import type { WatchedRun } from '../../../checking/inspection';
import { type Point, linesBetween } from '../../../instrument/trace';
import { type Reading, type SeenGear, trainOf } from './readings';

/** Where a run may show its final train: in a reading, the last time that it passes a place. */
export interface Viewpoint {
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

  gearsAt(reading: Reading, point: Point): SeenGear[] {
    return this.right.map((_, gear) => reading.gearAt(point, gear));
  }

  endOf({ reading, place }: Viewpoint): SeenGear[] | undefined {
    const point = this.lastAt.get(place);
    return point && this.gearsAt(reading, point);
  }

  endsAs({ reading, place }: Viewpoint, gears: readonly Gear[]): boolean {
    return this.holds(reading, this.lastAt.get(place), gears);
  }

  isRight(viewpoint: Viewpoint): boolean {
    return this.endsAs(viewpoint, this.right);
  }

  /** The first point at which the reading is the input. */
  inputAt(reading: Reading): Point | undefined {
    return this.run.trace.points.find((point) => this.holds(reading, point, this.run.puzzle.gears));
  }

  /** The first point with a train from which the rules lead to the end. */
  startAt(viewpoint: Viewpoint): Point | undefined {
    return this.pointsUpTo(viewpoint).find((point) => {
      const start = trainOf(this.gearsAt(viewpoint.reading, point));
      return start && this.endsAs(viewpoint, this.run.puzzle.turns.reduce(afterTurn, start));
    });
  }

  /** Each change of the train up to the end, as the last point that shows the old one and the first with the new. */
  changes(viewpoint: Viewpoint): { from?: Point; to: Point }[] {
    const { reading } = viewpoint;
    const showing = this.pointsUpTo(viewpoint).filter(({ values }) =>
      reading.names.every((name) => values.has(name)),
    );
    const trains = showing.map((point) => this.gearsAt(reading, point).join());
    return showing.flatMap((to, at) => (trains[at] === trains[at - 1] ? [] : { from: showing[at - 1], to }));
  }

  /** From the start of the run, or to its end, for a point that is missing. */
  lines(from?: Point, to?: Point): Set<number> {
    const { trace } = this.run;
    const last = to ?? trace.points[trace.points.length - 1];
    const lines = linesBetween(trace, from?.index ?? -1, last.index);
    // A point comes before its statement, and none may follow the last.
    return to || last.kind !== 'step' ? lines : lines.add(last.line);
  }

  private pointsUpTo({ place }: Viewpoint): readonly Point[] {
    return this.run.trace.points.slice(0, (this.lastAt.get(place)?.index ?? -1) + 1);
  }

  private holds(reading: Reading, point: Point | undefined, gears: readonly Gear[]): boolean {
    return !!point && gears.every((gear, index) => reading.gearAt(point, index) === writeGear(gear));
  }
}

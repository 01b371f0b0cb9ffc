import type { Departure, MistakeId } from '../../shared/report';

/** One way of making a mistake, as a wrong engine. A mistake may have several. */
export interface Model<Input> {
  readonly mistake: MistakeId;
  /** What a program with this mistake prints. */
  readonly predict: (input: Input) => number;
  readonly departure?: (input: Input) => Departure | undefined;
}

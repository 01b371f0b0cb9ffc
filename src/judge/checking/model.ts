import type { Answer } from '../../core/answer';
import type { Departure, MistakeId } from '../../shared/report';

/** One way of making a mistake, as a wrong engine. A mistake may have several. */
export interface Model<Input> {
  readonly mistake: MistakeId;
  /** The answer that a program with this mistake gives. */
  predict(input: Input): Answer;
  departure?(input: Input): Departure | undefined;
}

/** Thrown by a wrong engine on an input that would take it too long. */
export class TooCostly extends Error {}

export function adapted<Case, Input>(model: Model<Input>, inputOf: (puzzle: Case) => Input): Model<Case> {
  return {
    mistake: model.mistake,
    predict: (puzzle) => model.predict(inputOf(puzzle)),
    departure: (puzzle) => model.departure?.(inputOf(puzzle)),
  };
}

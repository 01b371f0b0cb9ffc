import type { Obstacle } from '../../shared/report';

/** Thrown when the program cannot be judged at all. */
export class CannotJudge extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle.code);
  }
}

// What the panel shows of the debugger's present step.

import type { Direction } from '../core/tiles/board';
import type { GuidedMove, Landmark, State } from './guide';

export interface OwnState {
  /** Its variable. */
  readonly name: string;
  readonly state: State;
  /** The same variable before the line that has just run. */
  readonly was?: State;
  /** This call cannot see the variable, so it is as a caller last saw it, on this line. */
  readonly seenAt?: number;
}

export interface NumberedMove extends GuidedMove {
  /** From 1, in the order of the run. */
  readonly number: number;
}

export interface Scene {
  /** The solution's file. */
  readonly name: string;
  readonly isTrain: boolean;
  readonly step: number;
  readonly steps: number;
  readonly line: number;
  readonly own?: OwnState;
  /** The variables that can be drawn, and the user's choice among them. */
  readonly choices: readonly { readonly key: string; readonly name: string }[];
  readonly chosen?: string;
  /** Whether we can tell by ourselves which to draw. */
  readonly isHolderKnown: boolean;
  readonly underWay?: NumberedMove;
  /** The last one, until the next is past its first step. */
  readonly finished?: NumberedMove;
  /** The moves that lead to this call of a search. */
  readonly path?: readonly Direction[];
  readonly landmark?: Landmark;
  /** A fault was asked for, and this run does not show where it is. */
  readonly isFaultLost: boolean;
  /** Whether any moves were told apart, and the step after which none were looked for. */
  readonly hasMoves: boolean;
  readonly readUpTo?: number;
  /** The steps that the buttons go to. */
  readonly jumps: { readonly previous?: number; readonly next?: number; readonly nextWrong?: number };
  /** The last click on a cell found no line that changed it, back to this step. */
  readonly unchangedSince?: number;
}

import type { Advice } from '../../shared/report';
import type { Check } from '../../shared/where';
import type { Builder } from '../building/builder';
import type { Test, Tests } from './inputs';
import type { AnswerReader } from './output/expected';
import type { SuiteOptions } from './run-suite';
import type { TrialRunner } from './trial-runner';

/** A fault of the output that leaves its answers to be read. */
export interface Misprint {
  /** Some that show it. */
  readonly cases: Test;
  readonly read: AnswerReader;
  /** If not, it is a fault of format. */
  readonly isExtraText: boolean;
  /** What the suite showed of the answers. If they are `wrong`, the judging's runner reads past the misprint. */
  readonly answers: Check['state'];
}

/** One judging, with one tool. */
export interface Judging {
  readonly builder: Builder;
  readonly runner: TrialRunner;
  readonly suite: Tests;
  readonly options: SuiteOptions;
  /** What is known before any test has run. */
  readonly advice: readonly Advice[];
  readonly locates: boolean;
  /** Whether to look into the speed of a program that is accepted, too. */
  readonly explainsSpeed?: boolean;
  readonly misprint?: Misprint;
  /** How many times slower than the reference this machine is. */
  readonly machineScale: number;
}

import type { Advice } from '../../shared/report';
import type { Builder } from '../building/builder';
import type { Tests } from './inputs';
import type { SuiteOptions } from './run-suite';
import type { TrialRunner } from './trial-runner';

/** One judging, with one tool. */
export interface Judging {
  readonly builder: Builder;
  readonly runner: TrialRunner;
  readonly suite: Tests;
  readonly options: SuiteOptions;
  /** What is known before any test has run. */
  readonly advice: readonly Advice[];
  readonly locates: boolean;
  /** How many times slower than the reference this machine is. */
  readonly machineScale: number;
}

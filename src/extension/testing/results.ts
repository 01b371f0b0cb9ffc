// Tells a test run what came of one solution's tests, and notes it for the replay.

import vscode = require('vscode');
import { t } from '../../core/translate';
import type { Stage } from '../../shared/card';
import type { Report } from '../../shared/report';
import { verdictName } from '../../shared/wording/verdicts';
import { compilerMessages, failureMessages, headlineOf, messageAt, sentencesOf } from './messages';
import type { Test, TestedSolution } from './tree';

export interface Result {
  /** `errored` is for whatever kept the program from being tested. */
  readonly state: 'passed' | 'failed' | 'errored' | 'skipped';
  readonly messages: readonly vscode.TestMessage[];
  readonly report?: Report;
  /** The solution's text that it is about. */
  readonly text: string;
}

/** The user's own boards may defeat a right program too. */
export function hasExcused({ advice }: Report): boolean {
  return advice.some(({ code }) => code === 'slow-on-hard-boards');
}

export class Recorder {
  private readonly open = new Set<Test>();
  private readonly forewarned = new Set<Test>();

  constructor(
    readonly run: vscode.TestRun,
    readonly tested: TestedSolution,
    private readonly text: string,
    readonly tests: readonly Test[],
  ) {
    for (const test of tests) {
      this.open.add(test);
      if (test.kind === 'unused') this.settle(test, { state: 'skipped', messages: [] });
      else run.enqueued(test.item);
    }
  }

  start(tests: readonly Test[]): void {
    for (const { item } of tests) this.run.started(item);
  }

  /** Shows a failure at once, whose messages can say more in a while. */
  forewarn(test: Test, report: Report): void {
    this.tested.results.set(test.id, { state: 'failed', messages: [], report, text: this.text });
    if (!this.forewarned.has(test)) this.run.failed(test.item, []);
    this.forewarned.add(test);
  }

  pass(test: Test): void {
    this.settle(test, { state: 'passed', messages: [] });
  }

  record(test: Test, report: Report, ms?: number): void {
    const { failure, verdict } = report;
    if (verdict === 'compile-error') {
      this.settle(test, { state: 'errored', messages: compilerMessages(report, this.tested.uri), report });
    } else if (!failure) {
      this.settle(test, { state: 'passed', messages: [], report }, ms);
    } else if (test.kind !== 'suite' && hasExcused(report)) {
      this.settle(test, { state: 'skipped', messages: [] });
    } else {
      const suite = test.kind === 'kept' ? this.suiteReport() : undefined;
      // The suite has more to say of an input than one run has.
      const fullest = suite?.failure?.input === failure.input ? suite : report;
      const line = (suite ?? report).where?.suspects.at(0)?.line;
      const messages = failureMessages(fullest, fullest.failure ?? failure, this.tested, test, line);
      this.settle(test, { state: 'failed', messages, report: fullest }, ms);
    }
  }

  /** The verdict or the obstacle that the job ended in, for each of the tests. */
  conclude(tests: readonly Test[], stage: Stage, ms?: number): void {
    for (const test of tests) {
      if (stage.name === 'judged') this.record(test, stage.report, ms);
      if (stage.name === 'stopped')
        this.settle(test, {
          state: 'errored',
          messages: [messageAt(stage.message, this.tested.uri, stage.line)],
        });
    }
  }

  /** Those that were not reached are skipped. */
  end(): void {
    for (const test of this.open) this.settle(test, { state: 'skipped', messages: [] });
  }

  /** Its suspect line holds only for the text that it judged. */
  private suiteReport(): Report | undefined {
    const suite = this.tested.tests?.find(({ kind }) => kind === 'suite');
    const result = suite && this.tested.results.get(suite.id);
    return result?.text === this.text ? result.report : undefined;
  }

  private settle(test: Test, result: Omit<Result, 'text'>, ms?: number): void {
    if (!this.open.delete(test)) return;
    const { state, messages } = result;
    this.tested.results.set(test.id, { ...result, text: this.text });
    if (state === 'skipped') this.run.skipped(test.item);
    else if (state === 'passed') this.run.passed(test.item, ms);
    else this.run[state](test.item, messages, ms);
    this.log(test, result);
  }

  private log({ kind, label, fault }: Test, { state, report, messages }: Omit<Result, 'text'>): void {
    const obstacle = messages.map(({ message }) => message).find((message) => typeof message === 'string');
    const said = {
      passed: kind === 'suite' ? verdictName('accepted') : t('Right on this case'),
      failed: report && headlineOf(report),
      errored: obstacle?.split('\n')[0],
      skipped: t('No verdict'),
    }[state];
    const more = [...(report && kind === 'suite' ? sentencesOf(report) : []), ...(fault ? [fault] : [])];
    const lines = [
      `${this.tested.solution.file.name} › ${label}: ${said}`,
      ...more.map((line) => `  ${line}`),
    ];
    // What the program printed must not steer the terminal.
    this.run.appendOutput(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join(''));
  }
}

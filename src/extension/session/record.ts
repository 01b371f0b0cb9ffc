// All that is known about each solution. The card, the line marks, the Testing view and the Verdicts
// view are views of it. A judgement names the text of every file in its build, and being out of date
// is derived from that, so no event can forget to say it. Only `recordAfter` makes a new record.

import { isDeepStrictEqual } from 'node:util';
import { problemOfSolution } from '../../core/problems/names';
import type { ProblemId } from '../../core/problems/problem';
import { type JudgeRequest, fingerprintOf } from '../../judge';
import type { EndedStage, SolutionChange, Stage } from '../../shared/card';
import type { Module, Report } from '../../shared/report';

/** Enough for an undo to bring back the verdict of a text. */
const MOST_BUILDS_KEPT = 8;

/** In `Texts`, the name of the solution itself. */
export const ITSELF = '';

/** The fingerprints that a solution and its modules have now, by name. A file that is gone has none. */
export type Texts = Readonly<Record<string, string | undefined>>;

export interface Submitted {
  /** Of the solution's own text. Those of its modules are in the report. */
  readonly fingerprint: string;
  /** A verdict that was stored before panel version 3 lacks it. */
  readonly text?: string;
  readonly problem: ProblemId;
  /** What the file named when it was submitted. */
  readonly named?: ProblemId;
}

/** How one job ended. A job that was cancelled before it found anything leaves none. */
export interface Judgement extends Submitted {
  readonly stage: EndedStage;
  /** The one test that was run. Missing for the whole suite, and for Run My Solution. */
  readonly input?: string;
  /** The user's own tests and the counterexamples, which the suite included. */
  readonly ownInputs?: readonly string[];
  /** The judge is still at work on this failure. */
  readonly isPartial?: boolean;
  /** The solution whose counterexample showed the fault. */
  readonly lender?: string;
}

export interface Known {
  readonly texts: Texts;
  /** The latest first. */
  readonly judgements: readonly Judgement[];
}

/** By the solution's URI. */
export type SolutionRecord = ReadonlyMap<string, Known>;

export type RecordEvent =
  | { readonly type: 'judged'; readonly uri: string; readonly judgement: Judgement; readonly texts: Texts }
  | { readonly type: 'read'; readonly uri: string; readonly texts: Texts }
  | { readonly type: 'renamed'; readonly renaming: (uri: string) => string | undefined };

const NOTHING: Known = { texts: {}, judgements: [] };

export function submittedOf({
  path,
  text,
  problem,
}: Pick<JudgeRequest, 'path' | 'text' | 'problem'>): Submitted {
  return { fingerprint: fingerprintOf(text), text, problem, named: problemOfSolution(path, text) };
}

export function knownOf(record: SolutionRecord, uri: string): Known {
  return record.get(uri) ?? NOTHING;
}

export function reportOf(judgement: Judgement | undefined): Report | undefined {
  return judgement?.stage.name === 'judged' ? judgement.stage.report : undefined;
}

export function modulesOf(stage: Stage): readonly Module[] {
  if (stage.name === 'stopped') return [];
  if (stage.name === 'ran') return stage.run.modules ?? [];
  return (stage.name === 'judged' ? stage.report : stage.progress.report)?.modules ?? [];
}

export function hasModuleChanged({ texts }: Known, stage: Stage): boolean {
  return modulesOf(stage).some(({ name, fingerprint }) => name in texts && texts[name] !== fingerprint);
}

/** What has become of the files that were judged. */
export function changeSince(known: Known, { fingerprint, stage }: Judgement): SolutionChange | undefined {
  if (known.texts[ITSELF] === undefined) return 'missing';
  if (known.texts[ITSELF] !== fingerprint) return 'edited';
  return hasModuleChanged(known, stage) ? 'module' : undefined;
}

/** The user's own boards may defeat a right program too. */
export function hasExcused(judgement: Judgement): boolean {
  return reportOf(judgement)?.advice.some(({ code }) => code === 'slow-on-hard-boards') ?? false;
}

export function isAccepted(judgement: Judgement): boolean {
  return reportOf(judgement)?.verdict === 'accepted';
}

function isOfSuite({ input, stage }: Judgement): boolean {
  return input === undefined && stage.name !== 'ran';
}

function isFailedTest(judgement: Judgement): boolean {
  return judgement.input !== undefined && !isAccepted(judgement) && !hasExcused(judgement);
}

function isSameBuild(a: Judgement, b: Judgement): boolean {
  const [first, second] = [a, b].map(({ fingerprint, problem, stage }) => [
    fingerprint,
    problem,
    modulesOf(stage),
  ]);
  return isDeepStrictEqual(first, second);
}

/** The latest that is about today's files, or else the latest of all. */
function best(known: Known, among: readonly Judgement[]): Judgement | undefined {
  return among.find((each) => !changeSince(known, each)) ?? among.at(0);
}

/** The solution's verdict, for any problem unless one is given. A test that has failed since overturns Accepted. */
export function verdictOf(known: Known, problem?: ProblemId): Judgement | undefined {
  const { judgements } = known;
  const suite = best(
    known,
    judgements.filter((each) => isOfSuite(each) && each.problem === (problem ?? each.problem)),
  );
  if (!suite || !isAccepted(suite)) return suite;
  return judgements.find((each) => isFailedTest(each) && isSameBuild(each, suite)) ?? suite;
}

/** The suite stops at its first failure, so it settles the other tests only by passing them all. */
function settles(judgement: Judgement, input: string): boolean {
  if (!isOfSuite(judgement)) return judgement.input === input;
  if (isAccepted(judgement)) return judgement.ownInputs?.includes(input) ?? false;
  const failure = reportOf(judgement)?.failure;
  return !failure || failure.input === input;
}

/** What is known of one test: from a run of its own, or from the suite. */
export function judgementOn(known: Known, problem: ProblemId, input: string): Judgement | undefined {
  const all = known.judgements.filter((each) => each.problem === problem && settles(each, input));
  // A suite that excused some inputs does not say which.
  const [certain, vague] = [false, true].map((isVague) =>
    all.filter((each) => (isOfSuite(each) && isAccepted(each) && hasExcused(each)) === isVague),
  );
  return best(known, [...certain, ...vague]);
}

function replaces(news: Judgement, old: Judgement): boolean {
  if (!isSameBuild(news, old)) return false;
  if (isOfSuite(news) && isAccepted(news) && isFailedTest(old)) return true;
  return news.input === old.input && isOfSuite(news) === isOfSuite(old);
}

/** The same failure again, from a job that did not look for its line, or has not yet. */
function saysLess(news: Judgement, old: Judgement): boolean {
  const [now, then] = [news, old].map(reportOf);
  if (!now || !then?.where || old.isPartial || (now.where && !news.isPartial)) return false;
  return now.verdict === then.verdict && now.failure?.input === then.failure?.input;
}

function withJudgement(judgements: readonly Judgement[], news: Judgement): Judgement[] {
  const fuller = judgements.find((old) => replaces(news, old) && saysLess(news, old));
  const all = [fuller ?? news, ...judgements.filter((old) => !replaces(news, old))];
  // A build is forgotten whole, so that no Accepted outlives the failed test that overturned it.
  const builds: Judgement[] = [];
  return all.filter((each) => {
    if (builds.some((build) => isSameBuild(build, each))) return true;
    return builds.length < MOST_BUILDS_KEPT && builds.push(each) > 0;
  });
}

export function recordAfter(record: SolutionRecord, event: RecordEvent): SolutionRecord {
  if (event.type === 'renamed') {
    const entries = [...record].map(([uri, known]) => ({ uri, now: event.renaming(uri), known }));
    // A file that takes another's name takes its place.
    const inOrder = [...entries.filter(({ now }) => !now), ...entries.filter(({ now }) => now)];
    return new Map(inOrder.map(({ uri, now, known }) => [now ?? uri, known]));
  }
  const { uri, texts } = event;
  const known = knownOf(record, uri);
  if (event.type === 'judged')
    return new Map(record).set(uri, { texts, judgements: withJudgement(known.judgements, event.judgement) });
  if (!record.has(uri) || isDeepStrictEqual(texts, known.texts)) return record;
  // The next untitled document will have this one's name.
  const isClosed = uri.startsWith('untitled:') && texts[ITSELF] === undefined;
  return new Map(record).set(uri, { texts, judgements: isClosed ? [] : known.judgements });
}

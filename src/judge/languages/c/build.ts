// Finds a standard of the language in which the program compiles, or else the errors worth showing.

import { complaintOf } from '../language';
import type { Execute } from '../../running/recipe';

export interface BuildPlan {
  /** The compiler, its flags and the source. */
  readonly command: readonly string[];
  readonly linking: readonly string[];
  /** The flags of each way to read the source, the likeliest first. */
  readonly dialects: readonly (readonly string[])[];
  /** More sources, for when the program does not link by itself. */
  readonly companions: readonly string[];
}

const UNKNOWN_STANDARD = /(?:unrecognized|invalid value).*-std=/;
const UNLINKED = /undefined reference|undefined symbol/i;
/** An error in the compiler's own headers may not be the student's at all. */
const LIBRARY_ERROR = /^(?:[a-z]:)?[\\/].*\berror:/gim;
const LIBRARY_ERROR_WEIGHT = 100;

function noiseOf(complaint: string): number {
  if (UNKNOWN_STANDARD.test(complaint)) return Infinity;
  const count = (pattern: RegExp): number => complaint.match(pattern)?.length ?? 0;
  return count(/\berror:/g) + LIBRARY_ERROR_WEIGHT * count(LIBRARY_ERROR);
}

/** No other standard cures that, unless it is a newer keyword that the compiler stumbled on. */
function lacksOnlySemicolons(complaint: string): boolean {
  const errors = complaint.match(/\berror:.*/g);
  return !!errors?.every((error) => /expected .*;/.test(error)) && !/requires|concept|co_/.test(complaint);
}

/** The program is fine in this standard, and the order asked for its warnings. */
function hasOnlyWarnings(complaint: string): boolean {
  return !!complaint.match(/\berror:.*/g)?.every((error) => error.includes('[-Werror'));
}

/** Takes out the notes about our own files, each with its excerpt, and gives back the names that we changed. */
function inUsersTerms(complaint: string): string {
  return complaint
    .replace(/^(?:In file included| +) from \S*__judge_main.*\n/gm, '')
    .replace(/^\S*__judge_habits\.h:(?!.*error:).*\n(?:(?![^\s:]+:\d+:).*\n)*/gm, '')
    .replace(/^\S*__judge_habits\.h:[\d:]* /gm, '')
    .replace(/__judge_stream\(([\w:]+), \w+\)/g, '$1')
    .replace(/__judge_/g, '');
}

export async function build(plan: BuildPlan, execute: Execute): Promise<string | undefined> {
  const { command, linking, dialects, companions } = plan;
  const compile = async (...words: string[]): Promise<string | undefined> =>
    complaintOf(await execute([...command, ...words]));
  const link = async (dialect: readonly string[]): Promise<string | undefined> => {
    const complaint = await compile(...dialect, ...linking);
    const needsMore = companions.length > 0 && UNLINKED.test(complaint ?? '');
    return needsMore ? compile(...dialect, ...companions, ...linking) : complaint;
  };

  const [usual, ...others] = dialects;
  const first = await link(usual);
  if (first === undefined || UNLINKED.test(first) || lacksOnlySemicolons(first) || hasOnlyWarnings(first))
    return first && inUsersTerms(first);

  const checks = await Promise.all(others.map((dialect) => compile(...dialect, '-fsyntax-only')));
  if (checks.includes(undefined)) {
    const complaint = await link(others[checks.indexOf(undefined)]);
    return complaint && inUsersTerms(complaint);
  }
  const complaints = [first, ...checks.filter((check) => check !== undefined)];
  const best = complaints.reduce((least, each) => (noiseOf(each) < noiseOf(least) ? each : least));
  // A mistake with a file stream is better told of the standard class than of ours.
  const told = best.includes('__judge_redirected')
    ? await link([...dialects[complaints.indexOf(best)], '-D__judge_as_written'])
    : best;
  return told && inUsersTerms(told);
}

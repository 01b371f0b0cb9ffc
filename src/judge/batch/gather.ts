// Which of the given files, and of those in the given folders, are to be judged. Nothing runs here.

import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { PassedOver, Row } from '../../shared/rows';
import { reasonOf } from '../../shared/wording/names';
import type { JudgeRequest } from '../jobs/judge';
import { isInOtherLanguage } from './other-languages';
import { type Found, filesUnder } from './walk';

export type OpenRequest = Omit<JudgeRequest, 'problem'>;

export interface Entry {
  readonly path: string;
  /** Without a problem, the solution's answers are asked. */
  readonly row: Row;
  /** Missing if it could not be read, as its row says. */
  readonly request?: OpenRequest;
}

export interface Gathered {
  readonly entries: readonly Entry[];
  readonly passedOver: PassedOver;
  /** The names of notebooks, and of programs in languages that are not set up. */
  readonly inOtherLanguages: readonly string[];
}

/** How the caller sees files. */
export interface SolutionReader {
  isProgram(path: string): boolean;
  nameOf(path: string): string;
  /** `known` is the problem that it names, or that was chosen for it before. */
  load(path: string): Promise<{ request: OpenRequest; known?: ProblemId }>;
}

type Given = Found & { readonly isNamed: boolean; readonly isMissing?: boolean };

/** Each file once, however many ways lead to it. */
async function filesAmong(paths: readonly string[]): Promise<Given[]> {
  const files = new Map<string, Given>();
  for (const path of paths) {
    const found = await stat(path).then(
      async (stats): Promise<Given[]> =>
        stats.isDirectory()
          ? (await filesUnder(path)).map((file) => ({ ...file, isNamed: false }))
          : [{ path, isNamed: true }],
      // Loading it will say what is wrong.
      () => [{ path, isNamed: true, isMissing: true }],
    );
    for (const file of found)
      if (!files.get(resolve(file.path))?.isNamed) files.set(resolve(file.path), file);
  }
  return [...files.values()];
}

async function entryFor(
  { path, error, isNamed, isMissing }: Given,
  reader: SolutionReader,
  asked: ProblemId | undefined,
): Promise<Entry | keyof PassedOver | 'otherLanguage'> {
  const file = reader.nameOf(path);
  const unread = (cause: unknown): Entry => ({
    path,
    row: { file, standing: { type: 'failed', reason: reasonOf(cause) } },
  });
  if (error) return unread(error);
  if (!isMissing && !reader.isProgram(path)) return isInOtherLanguage(path) ? 'otherLanguage' : 'notPrograms';
  try {
    const { request, known } = await reader.load(path);
    const problem = asked ?? known;
    const entry: Entry = { path, request, row: { file, problem, standing: { type: 'waiting' } } };
    if (isNamed) return entry;
    if (request.text.trim() === '') return 'notPrograms';
    // It may be a build script, or anything else that nobody meant to run.
    if (problem === undefined) return 'unnamed';
    return problemById(known ?? problem).kind === problemById(problem).kind ? entry : 'otherPuzzle';
  } catch (cause) {
    return unread(cause);
  }
}

/** In the order given, and by name within a folder. `asked` overrides the problem that a file names. */
export async function gather(
  paths: readonly string[],
  reader: SolutionReader,
  asked?: ProblemId,
): Promise<Gathered> {
  const entries: Entry[] = [];
  const passedOver = { notPrograms: 0, unnamed: 0, otherPuzzle: 0 };
  const inOtherLanguages: string[] = [];
  for (const file of await filesAmong(paths)) {
    const entry = await entryFor(file, reader, asked);
    if (entry === 'otherLanguage') inOtherLanguages.push(reader.nameOf(file.path));
    else if (typeof entry === 'string') passedOver[entry]++;
    else entries.push(entry);
  }
  return { entries, passedOver, inOtherLanguages };
}

// Which files are programs, and what each language is allowed. The editor loads this at start-up,
// so how a language is built stays in its own folder.

import { extname } from 'node:path';

export interface Allowance {
  /** The time limit is the problem's times `timeFactor`, plus `extraSeconds`. */
  readonly timeFactor: number;
  readonly extraSeconds: number;
  /** The memory limit is the problem's times `memoryFactor`, and at least `leastMegabytes`. */
  readonly memoryFactor: number;
  readonly leastMegabytes: number;
}

export function megabytesFor({ memoryFactor, leastMegabytes }: Allowance, ofProblem: number): number {
  return Math.max(memoryFactor * ofProblem, leastMegabytes);
}

/** We measure the whole process, so a runtime needs room for itself and for the stack that we give it. */
export const RUNTIME_MEMORY = { memoryFactor: 2, leastMegabytes: 512 };
export const NATIVE: Allowance = { timeFactor: 1, extraSeconds: 0, memoryFactor: 1, leastMegabytes: 0 };
const JVM: Allowance = { timeFactor: 2, extraSeconds: 1, ...RUNTIME_MEMORY };
const SCRIPT = { timeFactor: 3, extraSeconds: 2, ...RUNTIME_MEMORY, isInterpreted: true };

export interface Registration extends Allowance {
  /** The editor's name for it. */
  readonly id: string;
  readonly folder: string;
  readonly extensions: readonly string[];
  /** Its tool is the one that runs it, and not a compiler. */
  readonly isInterpreted?: boolean;
  /** Whether `--tool` is meant for it. */
  readonly hasToolChoice?: boolean;
}

/** The one place where a language is registered. `folder/language.ts` exports it under its id in capitals. */
export const LANGUAGES: readonly Registration[] = [
  { id: 'c', folder: 'c', extensions: ['.c'], ...NATIVE },
  { id: 'cpp', folder: 'c', extensions: ['.cpp', '.cc', '.cxx', '.c++'], ...NATIVE },
  { id: 'java', folder: 'java', extensions: ['.java'], ...JVM },
  { id: 'python', folder: 'python', extensions: ['.py'], ...SCRIPT, hasToolChoice: true },
  { id: 'javascript', folder: 'javascript', extensions: ['.js', '.cjs', '.mjs'], ...SCRIPT },
];

export function registrationOf(id: string | undefined): Registration | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

/** One entry of the `slideAndSpin.judge.languages` setting. */
export interface LanguageSetting {
  readonly extensions?: readonly string[];
  readonly compile?: readonly string[];
  readonly run?: readonly string[];
  readonly timeFactor?: number;
  readonly extraSeconds?: number;
}

export type LanguageSettings = Readonly<Record<string, LanguageSetting | undefined>>;

export interface Submission {
  readonly path: string;
  readonly text: string;
  /** Where the files beside it are on this machine, if it is a file. */
  readonly folder?: string;
  /** Texts that the editor has and the disk has not, by their full paths. */
  readonly unsaved?: Readonly<Record<string, string>>;
  /** The editor's name for the language, which is all that an untitled document has. */
  readonly languageId?: string;
  readonly languages?: LanguageSettings;
  /** The id of the tool that the user chose, such as `cpython`. */
  readonly tool?: string;
  /** Whether that is only a remembered choice, which lapses if the tool is gone. */
  readonly isToolOptional?: boolean;
  /** The class that the original judge runs, if it insists on one. */
  readonly javaClass?: string;
}

/** The user's languages go first, so that they can claim an extension of ours. */
export function languageIdOf({
  path,
  languageId,
  languages = {},
}: Omit<Submission, 'text'>): string | undefined {
  const extension = extname(path).toLowerCase();
  return (
    Object.keys(languages).find((id) => languages[id]?.extensions?.includes(extension)) ??
    LANGUAGES.find(({ extensions }) => extensions.some((each) => each === extension))?.id ??
    [...Object.keys(languages), ...LANGUAGES.map(({ id }) => id)].find((id) => id === languageId)
  );
}

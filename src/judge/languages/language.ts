// What a language's folder provides. A program runs in a scratch folder under short, ASCII and
// relative names, because MinGW fails on Korean paths.

import type { Habit } from '../../shared/report';
import type { Escape } from '../../shared/where';
import type { ProcessResult } from '../running/process';
import type { Syntax } from '../source/syntax';

/** The files by which a run and the judge talk, in the folder that the program runs in. */
export const RUN_FILES = {
  /** The input. Any file of the user's own that the program reads in place of it is this one. */
  input: 'input.txt',
  /** The folder in which each file that the program writes has a stand-in, named `HASH-NAME`. */
  written: 'written',
  /** The run appends `reads-a-file 3`, `writes-a-file 4` or `not-portable 9 system("pause")`, a line each. */
  habits: 'habits.log',
  /** A resident run's standard output and error. */
  stdout: 'stdout.txt',
  stderr: 'stderr.txt',
} as const;

export const STACK_BYTES = 256 * 2 ** 20;

export function programName(platform: NodeJS.Platform): string {
  return platform === 'win32' ? 'main.exe' : 'main';
}

/** Runs a command in the scratch folder. */
export type Execute = (command: readonly string[], env?: NodeJS.ProcessEnv) => Promise<ProcessResult>;

export interface Tool {
  /** What a user chooses it by: `cpython`, `pypy`, `gcc`. */
  readonly id: string;
  /** With its version: `CPython 3.11.7`. */
  readonly name: string;
  readonly command: readonly string[];
}

/** The solution's text, or a copy of it that has been changed to learn something. */
export interface Copy {
  readonly source: string;
  /** What the changes need, by name in the scratch folder. A Java file among them is compiled too. */
  readonly files?: Readonly<Record<string, string>>;
  /** More words for the compiler, after ours. */
  readonly flags?: readonly string[];
}

export interface RecipeOrder extends Copy {
  /** Missing if the user's settings give the commands. The recipe's files are still used. */
  readonly tool?: Tool;
  /** The user's settings run the source with no build before it. */
  readonly skipsBuild?: boolean;
  /** The source is not the user's own text. */
  readonly isChanged?: boolean;
  readonly fileName: string;
  readonly platform: NodeJS.Platform;
  /** The memory limit, with the language's allowance. */
  readonly megabytes: number;
  /** The class that the original judge runs, if it insists on one. */
  readonly javaClass?: string;
  /** The decoded text of a file, by its path from the solution's folder. */
  readonly readBeside: (path: string) => Promise<string | undefined>;
}

/** From that of each file, the solution's first. */
export function firstEscape([own, ...beside]: readonly (Escape | undefined)[]): Escape | undefined {
  const other = beside.find(Boolean);
  return own ?? (other && { text: other.text });
}

export interface Recipe {
  /** The scratch copy, whose lines are numbered as the user's are. */
  readonly sourceName: string;
  /** The source and all that it needs, by name in the scratch folder. */
  readonly files: Readonly<Record<string, string>>;
  /** Gives the tool's complaint, or nothing if the program is ready to run. */
  readonly build: (execute: Execute) => Promise<string | undefined>;
  /** One run in a fresh process. A first word that starts with `./` is in the scratch folder. */
  readonly run: readonly string[];
  /**
   * A host that runs the program again and again, with fresh state each time. For each line on its
   * standard input it makes one run on `RUN_FILES`, and then prints the line `done CODE`, with the
   * run's exit code. It ends when its standard input does. It may also just exit with the run's
   * code, and is then started again: that is how it gets rid of state that it cannot reset.
   */
  readonly resident?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Whether the stack is the process's own, which Linux can enlarge from outside. */
  readonly usesProcessStack?: boolean;
  /** Those that show in the source, without a run. */
  readonly habits?: readonly Habit[];
  /** With one, only the user's own text is ever run. */
  readonly escape?: Escape;
  /** Java's main class, for `{class}` in the user's settings. */
  readonly mainClass?: string;
}

export interface Language {
  readonly syntax: Syntax;
  /** The commands that are looked for, for the message when none is there. */
  readonly toolCommands: readonly string[];
  /** Those that are installed, best first, one of each id. The first that builds the program runs it. */
  findTools(execute: Execute): Promise<Tool[]>;
  recipe(order: RecipeOrder): Promise<Recipe>;
  /** A right program that does nothing. If even this fails, the fault is the machine's. */
  readonly emptyProgram: string;
}

/** The complaint of a build step, or nothing if it went well. */
export function complaintOf({ ending, stdout, stderr }: ProcessResult): string | undefined {
  return ending === undefined ? undefined : stderr + stdout || ending;
}

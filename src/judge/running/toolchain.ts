// From a file and the user's settings to the commands that build and run it.

import { extname } from 'node:path';
import { CannotJudge } from '../obstacle';
import { javaNames } from './java';
import { LANGUAGES, type Language, type Recipe, programName } from './languages';
import { runProcess } from './process';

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
  /** The editor's name for the language, which is all that an untitled document has. */
  readonly languageId?: string;
  readonly languages?: LanguageSettings;
}

export interface Toolchain extends Recipe {
  readonly language: Omit<Language, 'recipe' | 'tools' | 'extensions'>;
}

const PROBE_MS = 20_000;

function isValid(setting: LanguageSetting): boolean {
  const isWords = (value: unknown): boolean =>
    value === undefined || (Array.isArray(value) && value.every((word) => typeof word === 'string'));
  const isAmount = (value: unknown): boolean =>
    value === undefined || (typeof value === 'number' && value >= 0);
  const { extensions, compile, run, timeFactor, extraSeconds } = setting;
  return (
    [extensions, compile, run].every(isWords) &&
    run?.length !== 0 &&
    [timeFactor, extraSeconds].every(isAmount)
  );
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
    LANGUAGES.find(({ extensions }) => extensions.includes(extension))?.id ??
    [...Object.keys(languages), ...LANGUAGES.map(({ id }) => id)].find((id) => id === languageId)
  );
}

async function findTool(
  { id, tools }: Language,
  cwd: string,
  signal: AbortSignal,
): Promise<readonly string[]> {
  for (const { command, probe, printsPath } of tools) {
    const env = { ELECTRON_RUN_AS_NODE: '1' };
    const { ending, stdout } = await runProcess([...command, ...probe], {
      cwd,
      env,
      timeoutMs: PROBE_MS,
      signal,
    });
    if (ending === undefined) return printsPath && stdout.trim() ? [stdout.trim()] : command;
  }
  throw new CannotJudge({
    code: 'missing-tool',
    language: id,
    tools: tools.map(({ command }) => command[0]),
  });
}

export async function findToolchain(
  submission: Submission,
  cwd: string,
  signal: AbortSignal,
): Promise<Toolchain> {
  const { path, text, languages } = submission;
  const id = languageIdOf(submission);
  if (id === undefined) throw new CannotJudge({ code: 'unknown-language' });
  const builtIn = LANGUAGES.find((language) => language.id === id);
  const setting = languages?.[id] ?? {};
  if (!isValid(setting) || !(builtIn || setting.run))
    throw new CannotJudge({ code: 'bad-language-setting', language: id });

  const { platform } = process;
  const isScript = id === 'python' || id === 'javascript';
  const needsOurTool = !(isScript ? setting.run : setting.compile);
  const sourceName = `main${setting.extensions?.[0] ?? extname(path)}`;
  const recipe = builtIn?.recipe(
    needsOurTool ? await findTool(builtIn, cwd, signal) : [],
    text,
    platform,
  ) ?? { sourceName, files: { [sourceName]: text }, builds: [], run: [] };

  const values: Record<string, string> = {
    source: recipe.sourceName,
    program: `./${programName(platform)}`,
    class: id === 'java' ? javaNames(text).mainClass : '',
  };
  const filled = (command: readonly string[]): string[] =>
    command.map((word) => word.replace(/\{(source|program|class)\}/g, (_, name: string) => values[name]));
  const ourBuilds = needsOurTool ? recipe.builds : [];
  return {
    ...recipe,
    builds: setting.compile ? [filled(setting.compile)].filter((command) => command.length > 0) : ourBuilds,
    run: setting.run ? filled(setting.run) : recipe.run,
    language: {
      id,
      timeFactor: setting.timeFactor ?? builtIn?.timeFactor ?? 1,
      extraSeconds: setting.extraSeconds ?? builtIn?.extraSeconds ?? 0,
      extraMegabytes: builtIn?.extraMegabytes ?? 256,
    },
  };
}

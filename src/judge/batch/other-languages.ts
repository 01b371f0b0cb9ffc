// Files that are plainly programs, in languages that only a setting can add.

import { extname } from 'node:path';
import type { LanguageSetting, LanguageSettings } from '../languages/catalogue';

const OTHER_LANGUAGES: Readonly<Record<string, LanguageSetting>> = {
  kotlin: {
    extensions: ['.kt'],
    compile: ['kotlinc', '{source}', '-include-runtime', '-d', 'main.jar'],
    run: ['java', '-jar', 'main.jar'],
    timeFactor: 2,
    extraSeconds: 1,
  },
  swift: {
    extensions: ['.swift'],
    compile: ['swiftc', '-O', '-o', '{program}', '{source}'],
    run: ['{program}'],
  },
  rust: {
    extensions: ['.rs'],
    compile: ['rustc', '--edition', '2021', '-O', '-o', '{program}', '{source}'],
    run: ['{program}'],
  },
  go: { extensions: ['.go'], compile: ['go', 'build', '-o', '{program}', '{source}'], run: ['{program}'] },
  ruby: { extensions: ['.rb'], run: ['ruby', '{source}'], timeFactor: 2, extraSeconds: 1 },
};

/** No one command builds a single file of these on every system. */
const WITHOUT_SETTING = ['.cs', '.ts', '.php', '.scala', '.dart', '.ipynb'];

function endingOf(path: string): string {
  return extname(path).toLowerCase();
}

/** The entries that would add the languages of these files, as far as they are known. */
export function settingsFor(paths: readonly string[]): LanguageSettings | undefined {
  const entries = Object.entries(OTHER_LANGUAGES).filter(([, { extensions }]) =>
    paths.some((path) => extensions?.includes(endingOf(path))),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function isInOtherLanguage(path: string): boolean {
  return WITHOUT_SETTING.includes(endingOf(path)) || settingsFor([path]) !== undefined;
}

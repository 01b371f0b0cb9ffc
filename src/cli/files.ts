// Which files the words of a call stand for.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unreadable } from './read-file';

export const STANDARD_INPUT = '-';

const WILDCARD = /[*?]/;

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** `2.in` goes before `10.in`, in the same order on every machine. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort(new Intl.Collator('en', { numeric: true }).compare);
  } catch (error) {
    throw unreadable(folder, error);
  }
}

function matchesOf(pattern: string): string[] {
  if (!WILDCARD.test(pattern) || existsSync(pattern)) return existsSync(pattern) ? [pattern] : [];
  const last = basename(pattern);
  const folders = dirname(pattern) === pattern ? [] : matchesOf(dirname(pattern)).filter(isFolder);
  if (!WILDCARD.test(last)) return folders.map((folder) => join(folder, last)).filter(existsSync);
  const source = last.replace(/[^\w\s]/g, (mark) => ({ '*': '.*', '?': '.' })[mark] ?? `\\${mark}`);
  const wanted = new RegExp(`^${source}$`, process.platform === 'win32' ? 'i' : '');
  return folders.flatMap((folder) =>
    namesIn(folder)
      .filter((name) => wanted.test(name))
      .map((name) => join(folder, name)),
  );
}

/** Windows' shells leave `*` and `?` to the program. A pattern that matches nothing stays as it is. */
export function expandWildcards(word: string): string[] {
  const matches = matchesOf(word);
  return matches.length > 0 ? matches : [word];
}

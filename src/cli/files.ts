// Which files the words of a call stand for.

import { type Dirent, type Stats, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unreadable } from './read-file';

const WILDCARD = /[*?]/;

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

/** `2.in` goes before `10.in`, in the same order on every machine. */
function entriesOf(folder: string): Dirent[] {
  const keyOf = ({ name }: Dirent): string => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  } catch (error) {
    throw unreadable(folder, error);
  }
}

/** At any depth, but not hidden files, node_modules or linked folders. `onFault` hears of a closed folder. */
export function filesUnder(folder: string, onFault: (error: unknown) => void): string[] {
  try {
    return entriesOf(folder).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : filesUnder(path, onFault);
      return statsOf(path)?.isFile() ? [path] : [];
    });
  } catch (error) {
    onFault(error);
    return [];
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
    entriesOf(folder)
      .filter(({ name }) => wanted.test(name))
      .map(({ name }) => join(folder, name)),
  );
}

/** Windows' shells leave `*` and `?` to the program. A pattern that matches nothing stays as it is. */
export function expandWildcards(word: string): string[] {
  const matches = matchesOf(word);
  return matches.length > 0 ? matches : [word];
}

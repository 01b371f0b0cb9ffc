// The files of a folder that are the user's own.

import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

const TOOLS_FOLDER = /^(?:node_modules|__pycache__|__MACOSX|site-packages|CMakeFiles|cmake-build-.*)$/;
/** A virtual environment may have any name, but holds one of these. */
const ENVIRONMENT_MARKS = ['pyvenv.cfg', 'conda-meta'];

/** `2.py` before `10.py`, whatever the system's language. */
function byName(a: Dirent, b: Dirent): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true });
}

export interface Found {
  readonly path: string;
  /** Why the folder at `path` could not be listed. */
  readonly error?: unknown;
}

async function walk(folder: string, isTop: boolean): Promise<Found[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  if (!isTop && entries.some(({ name }) => ENVIRONMENT_MARKS.includes(name))) return [];
  const found: Found[][] = [];
  for (const entry of entries.sort(byName)) {
    if (entry.name.startsWith('.') || TOOLS_FOLDER.test(entry.name)) continue;
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    if (target?.isFile()) found.push([{ path }]);
    else if (entry.isDirectory())
      found.push(await walk(path, false).catch((error: unknown) => [{ path, error }]));
  }
  return found.flat();
}

/** In order of name. A link to a folder is not followed, so there is no loop. */
export function filesUnder(folder: string): Promise<Found[]> {
  return walk(folder, true).catch((error: unknown) => [{ path: folder, error }]);
}

import { posix } from 'node:path';
import type { RecipeOrder } from '../language';
import { PythonFile } from './python-file';

export interface Module {
  /** From the solution's folder. */
  readonly path: string;
  readonly text: string;
  readonly file: PythonFile;
}

/** `a.b` may be `a.py`, `a/__init__.py`, `a/b.py` or `a/b/__init__.py`. Dots in front start from `importer`. */
function pathsOf(name: string, importer: string): string[] {
  const dots = name.length - name.replace(/^\.+/, '').length;
  const start = dots ? posix.join(importer, '../'.repeat(dots)) : '.';
  const parts = name.split('.').filter(Boolean);
  return parts
    .map((_, index) => posix.join(start, ...parts.slice(0, index + 1)))
    .filter((path) => !path.startsWith('..'))
    .flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
}

/** Those that the solution imports, directly or through one another. */
export async function modulesBeside(
  solution: PythonFile,
  { fileName, readBeside }: RecipeOrder,
): Promise<Module[]> {
  const modules: Module[] = [];
  const paths = new Set(solution.imports.flatMap((name) => pathsOf(name, fileName)));
  for (const path of paths) {
    const text = await readBeside(path);
    if (text === undefined) continue;
    const file = new PythonFile(text);
    modules.push({ path, text, file });
    for (const next of file.imports.flatMap((name) => pathsOf(name, path))) paths.add(next);
  }
  return modules;
}

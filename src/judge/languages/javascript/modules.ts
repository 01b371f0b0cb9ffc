// A solution and the modules that it loads, as files of the scratch folder. Each module gets a folder
// that states its kind, so `require('../lib/board')` becomes `require("./beside-1/board.js")`: nothing
// lies outside the scratch folder, and every version of Node takes the kinds alike.

import { posix } from 'node:path';
import { times } from '../../../core/arrays';
import type { Escape } from '../../../shared/where';
import { Source } from '../../source/source';
import { type Patch, patched } from '../../source/text';
import { type RecipeOrder, firstEscape } from '../language';
import { type Load, escapeIn, loadsIn, needsToBeModule } from './loads';
import { JAVASCRIPT_SYNTAX } from './syntax';

type Kind = 'module' | 'commonjs';
type ReadBeside = RecipeOrder['readBeside'];

export interface Modules {
  readonly sourceName: string;
  readonly files: Record<string, string>;
  /** Those of all the files. */
  readonly loads: readonly Load[];
  readonly hasModuleBeside: boolean;
  readonly escape?: Escape;
}

const MOST_FOLDERS_UP = 16;
const ENDINGS = { import: [''], require: ['', '.js', '.json', '/index.js'] };

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

async function packageType(path: string, readBeside: ReadBeside): Promise<unknown> {
  const manifests = await Promise.all(
    times(MOST_FOLDERS_UP, (up) =>
      readBeside(posix.join(posix.dirname(path), '../'.repeat(up), 'package.json')),
    ),
  );
  try {
    return (JSON.parse(manifests.find((text) => text !== undefined) ?? '{}') as { type?: unknown }).type;
  } catch {
    // The original judge never sees the manifest, so a broken one is no fault of the program.
    return undefined;
  }
}

async function kindOf(path: string, source: Source, readBeside: ReadBeside): Promise<Kind> {
  if (/\.mjs$/i.test(path)) return 'module';
  if (/\.cjs$/i.test(path)) return 'commonjs';
  const type = await packageType(path, readBeside);
  if (type === 'module' || type === 'commonjs') return type;
  return needsToBeModule(source) ? 'module' : 'commonjs';
}

export async function gatherModules({ source, fileName, readBeside }: RecipeOrder): Promise<Modules> {
  const solution = new Source(source, JAVASCRIPT_SYNTAX);
  const sourceName = (await kindOf(fileName, solution, readBeside)) === 'module' ? 'main.mjs' : 'main.cjs';
  const copyNames = new Map([[fileName, sourceName]]);
  const files: Record<string, string> = {};
  const loads: Load[] = [];
  const escapes: (Escape | undefined)[] = [];
  let hasModuleBeside = false;

  /** The name of the copy of the module at `path`, if there is such a module. */
  async function copyOf(path: string): Promise<string | undefined> {
    if (copyNames.has(path)) return copyNames.get(path);
    const text = await readBeside(path);
    if (text === undefined) return undefined;
    const folder = `beside-${copyNames.size}`;
    const name = `${folder}/${posix.basename(path)}`;
    copyNames.set(path, name);
    const module = new Source(text, JAVASCRIPT_SYNTAX);
    const type = await kindOf(path, module, readBeside);
    hasModuleBeside ||= type === 'module';
    files[`${folder}/package.json`] = JSON.stringify({ type });
    files[name] = path.endsWith('.json') ? text : await linked(path, module, '..');
    return name;
  }

  async function linked(path: string, module: Source, toScratch: string): Promise<string> {
    const patches: Patch[] = [];
    escapes.push(escapeIn(module));
    for (const load of loadsIn(module)) {
      loads.push(load);
      const { by, specifier, from, to } = load;
      if (specifier === undefined || !isRelative(specifier)) continue;
      let name: string | undefined;
      for (const ending of ENDINGS[by])
        name ??= await copyOf(posix.join(posix.dirname(path), specifier + ending));
      if (name) patches.push({ from, to, text: JSON.stringify(`${toScratch}/${name}`) });
    }
    return patched(module.text, patches);
  }

  files[sourceName] = await linked(fileName, solution, '.');
  return { sourceName, files, loads, hasModuleBeside, escape: firstEscape(escapes) };
}

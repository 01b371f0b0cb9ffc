// The files beside a solution that go into its build.

import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { decode } from '../../core/input/decode';
import type { Module } from '../../shared/report';
import { fingerprintOf } from './fingerprint';
import type { Submission } from '../languages/catalogue';

interface FilesBeside {
  /** A file keeps the text that it first had, so that every build of a job has the same. */
  readonly read: (name: string) => Promise<string | undefined>;
  readonly modules: () => Module[];
}

export function filesBeside({ folder, unsaved }: Submission): FilesBeside {
  const texts = new Map<string, string>();
  return {
    async read(name) {
      if (folder === undefined) return undefined;
      const path = resolve(folder, name);
      const text = texts.get(name) ?? unsaved?.[path] ?? (await readFile(path).then(decode, () => undefined));
      if (text !== undefined) texts.set(name, text);
      return text;
    },
    modules: () =>
      [...texts.keys()].sort().map((name) => ({ name, fingerprint: fingerprintOf(texts.get(name) ?? '') })),
  };
}

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const CLI = path.resolve('dist/cli.js');

/** English whatever the machine speaks, unless `locale` sets the variables. */
export function environment(locale = { LC_ALL: 'en_US.UTF-8' }) {
  return { ...process.env, LANGUAGE: '', LC_ALL: '', LC_MESSAGES: '', LANG: '', ...locale };
}

/** `args` is a list, or words with spaces between them. */
function runCli(args, { locale = undefined, ...options } = {}) {
  const words = Array.isArray(args) ? args : args.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words], {
    input: '',
    encoding: 'utf8',
    env: environment(locale),
    ...options,
  });
  return { status, stdout, stderr };
}

/** Gives each test of the suite an empty folder to put files in and to run the command line in. */
export function useCli() {
  let cwd;
  beforeEach(() => (cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'cli-'))));
  afterEach(() => fs.rmSync(cwd, { recursive: true }));
  return {
    folder: () => cwd,
    cli: (args, input = '', options = {}) => runCli(args, { cwd, input, ...options }),
    file(name, content) {
      fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      fs.writeFileSync(path.join(cwd, name), content);
      return name;
    },
  };
}

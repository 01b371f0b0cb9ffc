// code-server is VS Code's own workbench and extension host behind a browser. It stands in for
// the desktop editor on a machine with no display.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findOnPath, run } from '../setup.mjs';

/** Each editor under test, as a version of code-server and of desktop VS Code. */
export const EDITORS = {
  newest: { codeServer: '4.114.0', desktop: 'stable' },
  oldest: { codeServer: '4.16.1', desktop: '1.80.0' },
};

export function usesCodeServer() {
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  return !hasDisplay && findOnPath('micromamba') !== undefined;
}

/** Installs that code-server from conda-forge if need be, and returns the command that runs it. */
export function codeServerCommand(editor = 'newest') {
  const version = EDITORS[editor].codeServer;
  const prefix = path.join(os.homedir(), '.cache', 'slide-and-spin', `code-server-${version}`);
  const entry = path.join(prefix, 'share/code-server/out/node/entry.js');
  if (!fs.existsSync(entry))
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `code-server=${version}`]);
  // Not bin/code-server: that wrapper takes `node` from PATH and splits arguments at spaces.
  return [path.join(prefix, 'bin/node'), entry];
}

/** Starts a server on loopback that keeps its data in `home` and ends with this process. */
export async function startCodeServer({ command: [program, ...lead], home, vsix, flags, env: extraEnv }) {
  const base = [...lead, '--user-data-dir', `${home}/data`, '--extensions-dir', `${home}/extensions`];
  const env = {
    ...process.env,
    ...extraEnv,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    EXTENSIONS_GALLERY: '{}',
  };
  if (vsix) execFileSync(program, [...base, '--install-extension', vsix], { env });

  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-getting-started-override'];
  const server = spawn(program, [...base, '--bind-addr', '127.0.0.1:0', ...quiet, ...flags], {
    env,
    detached: true,
  });
  const stop = () => {
    process.off('exit', stop);
    try {
      process.kill(-server.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
  process.prependOnceListener('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM'])
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.exit(130));

  let log = '';
  const origin = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec((log += chunk));
      if (address) resolve(address[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('error', reject).on('exit', () => reject(new Error(`code-server ended:\n${log}`)));
  });
  return { origin, stop };
}

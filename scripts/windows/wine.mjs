// Runs Windows programs under Wine, with the Korean code page and the tools of install.mjs on the PATH.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';

export const CACHE =
  process.env.WINDOWS_CACHE ??
  path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'slide-and-spin-windows');
export const TOOLS = path.join(CACHE, 'prefix/drive_c/tools');
export const LOCALE = path.join(CACHE, 'locale/ko_KR.UTF-8');

const ON_PATH = [
  'bin',
  'node',
  'python',
  'python/Library/bin',
  'jdk/Library/lib/jvm/bin',
  'mingw/Library/mingw-w64/bin',
];
const inTools = (folder) => path.win32.join('C:/tools', folder);

export const WINE_ENV = {
  ...process.env,
  WINEPREFIX: path.join(CACHE, 'prefix'),
  WINEDEBUG: '-all',
  // Without winedbg, a crash gives Windows' exit code and not a register dump on standard output.
  WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d',
  WINEPATH: ON_PATH.map(inTools).join(';'),
  LOCPATH: path.dirname(LOCALE),
  LC_ALL: path.basename(LOCALE),
  TOOLCHAIN_JDK21: inTools('jdk21/Library/lib/jvm/bin'),
};

const quietly = (command, ...args) => spawnSync(command, args, { env: WINE_ENV, stdio: 'ignore' }).status;

/** Gives the command's exit code. Ends Wine's session afterwards, unless it was there before. */
export async function runOnWindows(command) {
  // Signal 0 only asks whether the server is there.
  const wasRunning = quietly('wineserver', '--kill=0') === 0;
  // Wine's services start first, so that they do not inherit the pipes below and hold them open.
  quietly('wine', 'cmd', '/c', 'exit');
  const child = spawn('wine', ['python', '-I', 'scripts/windows/relay.py', ...command], { env: WINE_ENV });
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  const stop = () => child.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [code] = await once(child, 'exit');
  if (!wasRunning) {
    quietly('wineserver', '--kill');
    quietly('wineserver', '--wait');
  }
  return code ?? 1;
}

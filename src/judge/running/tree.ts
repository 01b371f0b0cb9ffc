// A process together with all that it starts.

import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants, setPriority } from 'node:os';
import { basename, join, resolve } from 'node:path';
import spawnThroughCmd from 'cross-spawn';
import which from 'which';
import watchdogScript from './watchdog.sh' with { type: 'text' };

export interface TreeOptions {
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Windows does not tell a child's processor time, but lets it go before all ordinary work. */
  readonly isUrgent?: boolean;
}

const TASKKILL_MS = 5000;
const beingEnded = new WeakSet<ChildProcess>();
const groups = new Set<number>();
let watchdog: Socket | undefined;

/** Windows needs none: libuv puts children in a job, which ends with this process. */
function startWatchdog(): Socket {
  const shell = spawn('/bin/sh', ['-c', watchdogScript], {
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  shell.on('error', () => (watchdog = undefined)).unref();
  return (shell.stdin as Socket).on('error', () => (watchdog = undefined)).unref();
}

/** So that a judge that is killed leaves no program running. */
function guard(child: ChildProcess, group: number): void {
  const tell = (): void => void (watchdog ??= startWatchdog()).write(`${[...groups].join(' ')}\n`);
  groups.add(group);
  tell();
  child.on('exit', () => groups.delete(group) && tell());
}

/** `kotlinc` is `kotlinc.bat`, which only cmd.exe can run. All else starts directly, with no process in between. */
function isBatchFile(program: string, cwd: string): boolean {
  if (process.platform !== 'win32') return false;
  const name = basename(program) === program ? program : resolve(cwd, program);
  return /\.(?:bat|cmd)$/i.test(which.sync(name, { nothrow: true, pathExt: '.EXE;.BAT;.CMD' }) ?? '');
}

function hasten(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_ABOVE_NORMAL);
  } catch {
    // It has ended already.
  }
}

export function spawnTree(
  [program, ...args]: readonly string[],
  { cwd, env, isUrgent }: TreeOptions,
  stdio: StdioOptions,
): ChildProcess {
  const child = (isBatchFile(program, cwd) ? spawnThroughCmd : spawn)(program, args, {
    cwd,
    env: { ...process.env, NODE_OPTIONS: undefined, ...env },
    stdio,
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  if (child.pid === undefined) return child;
  if (process.platform !== 'win32') guard(child, child.pid);
  else if (isUrgent) hasten(child.pid);
  return child;
}

/** Settles when `taskkill` has ended or been given up on. It must not block: other lanes are being timed. */
function taskkill(command: string, pid: number): Promise<unknown> {
  return new Promise((settle) => {
    const words = ['/PID', String(pid), '/T', '/F'];
    spawn(command, words, { stdio: 'ignore', windowsHide: true, signal: AbortSignal.timeout(TASKKILL_MS) })
      .on('error', settle)
      .on('exit', settle);
  });
}

/** Windows has no process groups. `taskkill` finds the children, and so must come before their parent's end. */
async function endOnWindows(child: ChildProcess, pid: number): Promise<void> {
  const systems = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  for (const command of ['taskkill', systems]) {
    // The id of a process that has exited may be another's by now.
    if (child.exitCode === null && child.signalCode === null)
      await taskkill(command, pid).catch(() => undefined);
  }
  child.kill('SIGKILL');
}

/** The process's `exit` follows. May be called again, and after that: its children may live on. */
export function endTree(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (!beingEnded.has(child)) void endOnWindows(child, pid);
    beingEnded.add(child);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

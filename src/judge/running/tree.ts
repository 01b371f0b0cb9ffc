// A process together with all that it starts.

import { type ChildProcess, type StdioOptions, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export interface TreeOptions {
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
}

export function spawnTree(
  [program, ...args]: readonly string[],
  { cwd, env }: TreeOptions,
  stdio: StdioOptions,
): ChildProcess {
  return spawn(program, args, {
    cwd,
    env: { ...process.env, NODE_OPTIONS: undefined, ...env },
    stdio,
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
}

/** May be called again, and after the process has exited: its children may live on. */
export function endTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    // Windows has no process groups, and the id of one that has exited may be another's by now.
    else if (exitCode === null)
      spawnSync('taskkill', ['/PID', String(pid), '/T', '/F'], { windowsHide: true });
  } catch {
    // It has ended already.
  }
}

/** Only Linux tells this cheaply; elsewhere the runtimes' own heap limits are the cap. */
export function peakMemoryBytes({ pid }: ChildProcess): number {
  try {
    return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

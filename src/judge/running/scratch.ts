// The folder in which a job builds and runs. Its name says whose it is:
//
//   slide-and-spin-5f0c9a1e-4242-Xy3kQz      owner 5f0c9a1e, process 4242, and a random end
//
// so a later job of the same owner can remove it if process 4242 was killed before it could.

import { createHash } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { lstat, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CannotJudge } from './obstacle';
import { obstacleInError, unusableScratch } from './machine-faults';

/** A pattern for a scratch folder's name. */
export const SCRATCH_NAME = 'slide-and-spin-[0-9a-f]{8}-\\d+-\\w{6}';

/** Windows holds a program's files for a moment after its end, and so does an antivirus. */
const REMOVAL_PAUSES_MS = [50, 150, 400, 0];

/** The user, and where a process id means what it means here: containers may share a temporary folder. */
function ownPrefix(): string {
  const namespace = existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : '';
  const owner = [hostname(), process.platform, namespace, process.getuid?.() ?? process.env.USERNAME];
  return `slide-and-spin-${createHash('sha256').update(owner.join()).digest('hex').slice(0, 8)}-`;
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Never fails: what stays is swept by a later job. */
async function remove(folder: string): Promise<void> {
  // Node's own `maxRetries` multiplies at each level of the folder, up to a minute for one busy file.
  for (const pauseMs of REMOVAL_PAUSES_MS) {
    try {
      return await rm(folder, { recursive: true, force: true });
    } catch {
      await sleep(pauseMs);
    }
  }
}

async function sweep(parent: string, prefix: string): Promise<void> {
  const pattern = new RegExp(`^${prefix}(\\d+)-\\w{6}$`);
  const sweepOne = async (name: string): Promise<void> => {
    const pid = pattern.exec(name)?.[1];
    if (pid === undefined || !hasEnded(Number(pid))) return;
    const folder = join(parent, name);
    const stats = await lstat(folder);
    if (stats.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid)) await remove(folder);
  };
  await Promise.allSettled((await readdir(parent).catch(() => [])).map(sweepOne));
}

/** Hands `use` a new folder, and then removes it. A fault of the machine comes out as `CannotJudge`. */
export async function withScratch<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const parent = tmpdir();
  const prefix = ownPrefix();
  // First, since what is left over may be what fills the disk.
  await sweep(parent, prefix);
  const scratch = await mkdtemp(join(parent, `${prefix}${process.pid}-`)).catch((error: Error) => {
    throw new CannotJudge(obstacleInError(error) ?? unusableScratch(error.message));
  });
  try {
    return await use(scratch);
  } catch (error) {
    // With its folder gone, every command looks like a missing tool.
    const obstacle = existsSync(scratch) ? obstacleInError(error) : unusableScratch(`ENOENT: ${scratch}`);
    throw obstacle ? new CannotJudge(obstacle) : error;
  } finally {
    await remove(scratch);
  }
}

export async function writeFiles(folder: string, files: Readonly<Record<string, string>>): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

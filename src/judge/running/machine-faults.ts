// Tells a fault of the machine from a fault of the program.

import { tmpdir } from 'node:os';
import { t } from '../../core/translate';
import type { Obstacle } from '../../shared/report';
import { isDllFailure } from '../../shared/wording/endings';
import type { ProcessResult } from './process';

/** `detail` is the system's own words, to search for or to show to whoever keeps the machine. */
function fault(sentence: string, detail: string): Obstacle {
  return { code: 'machine-fault', reason: `${sentence} (${detail.trim()})` };
}

const diskIsFull = (): string => t('The disk of the temporary folder {0} is full.', tmpdir());
const cannotWrite = (): string => t('The temporary folder {0} is missing or cannot be written.', tmpdir());
const isExhausted = (): string => t('Memory, processes or open files have run out. Close some programs.');
const lacksPart = (): string => t('A part of the compiler or runtime is missing. Install it again.');
const wasKilled = (): string => t('The build was killed, perhaps for lack of memory.');

const BY_ERROR_CODE: readonly (readonly [RegExp, () => string])[] = [
  [/^(?:ENOSPC|EDQUOT|EFBIG)$/, diskIsFull],
  [/^(?:EROFS|EACCES|EPERM|EBUSY|EIO)$/, cannotWrite],
  [/^(?:ENOMEM|EAGAIN|EMFILE|ENFILE)$/, isExhausted],
];

/** What gcc, clang, javac and Python say. A wording that is not here is caught by building an empty program. */
const BY_COMPLAINT: readonly (readonly [RegExp, () => string])[] = [
  [/[:\]] '?(?:No space left on device|Disk quota exceeded|There is not enough space)/, diskIsFull],
  [/[:\]] Read-only file system/, cannotWrite],
  [/[:\]] (?:Cannot allocate memory|Resource temporarily unavailable)/, isExhausted],
  [/^virtual memory exhausted|^cc1\S*: out of memory/, isExhausted],
  [/^\S+: .*(?:Killed signal terminated program|terminated with signal 9|: Killed\b)/, wasKilled],
  [
    /^[^\s:]+: (?:fatal )?error:? (?:cannot execute|trying to exec|CreateProcess|cannot find .ld.)/,
    lacksPart,
  ],
  [/^\S+: error: unable to execute command: Executable/, lacksPart],
];

export function unusableScratch(detail: string): Obstacle {
  return fault(cannotWrite(), detail);
}

/** The fault behind an error of the judge's own calls to the system, if it is one. */
export function obstacleInError(error: unknown): Obstacle | undefined {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const sentence = BY_ERROR_CODE.find(([codes]) => codes.test(code))?.[1];
  return sentence && fault(sentence(), message);
}

/** Why a command did not even start, if it did not. One that begins with `./` is the built program. */
export function obstacleToStarting(
  { isMissing, ending = '', stderr }: ProcessResult,
  language: string,
  command: string,
): Obstacle | undefined {
  // The launcher and Linux's loader exit with these, as a shell does, when they cannot go on.
  const isRefused = ending === '126' || ending === '127';
  const lacksLibrary = isRefused && /^.+: error while loading shared libraries: /.test(stderr);
  if (lacksLibrary || isDllFailure(ending))
    return fault(
      t('{0} needs a DLL or shared library that is missing or does not fit. Check PATH.', command),
      stderr || `0x${Number(ending).toString(16).toUpperCase()}`,
    );
  if (!isMissing && !(isRefused && stderr.startsWith('prlimit: '))) return undefined;
  if (!command.startsWith('./')) return { code: 'missing-tool', language, tools: [command] };
  return fault(
    t(
      'The built program cannot be started in {0}. The folder may forbid programs (noexec), or an antivirus may have blocked it.',
      tmpdir(),
    ),
    stderr || ending,
  );
}

/** Why a build step says nothing about the program: it did not start, or was not left to finish. */
export function obstacleToBuilding(
  result: ProcessResult,
  language: string,
  command: string,
): Obstacle | undefined {
  if (result.exceeded === 'time')
    return fault(t('The build did not finish in {0} s.', Math.round(result.ms / 1000)), command);
  if (result.ending === 'SIGKILL' || result.ending === 'SIGTERM')
    return result.exceeded ? undefined : fault(wasKilled(), `${command}: ${result.ending}`);
  return obstacleToStarting(result, language, command);
}

/** The reason, if a tool's complaint blames the machine. */
export function machineFaultIn(complaint: string): string | undefined {
  // Tools quote the user's own lines, which may say anything.
  const ownLines = complaint.split(/\r?\n/).filter((line) => !/^\s|"[^"]*: |\/\/|#/.test(line));
  for (const [pattern, sentence] of BY_COMPLAINT) {
    const line = ownLines.find((each) => pattern.test(each));
    if (line !== undefined) return `${sentence()} (${line})`;
  }
  return undefined;
}

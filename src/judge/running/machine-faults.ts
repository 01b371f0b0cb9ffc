// Tells a fault of the machine from a fault of the program.

import type { Obstacle } from '../../shared/report';
import type { ProcessResult } from './process';

/** Why a command did not even start, if it did not. */
export function obstacleToStarting(
  result: ProcessResult,
  language: string,
  command: string,
): Obstacle | undefined {
  const hasStarted = !result.isMissing && !result.stderr.startsWith('prlimit: failed to execute');
  return hasStarted ? undefined : { code: 'missing-tool', language, tools: [command] };
}

/** The line of a tool's complaint that blames the machine, if one does. */
export function machineFaultIn(complaint: string): string | undefined {
  return /^.*No space left on device.*$/m.exec(complaint)?.[0];
}

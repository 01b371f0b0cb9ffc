import { createReadStream } from 'node:fs';
import { decode } from '../core/input/decode';
import { LIMITS } from '../core/limits';
import { reasonOf } from '../shared/wording/names';
import { UsageError } from './call';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder',
  EACCES: 'permission denied',
};

/** The text of a file or of standard input; nothing if it is over the limit. */
export async function readText(file: string | undefined): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === undefined
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMITS.textBytes) return undefined;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(
      `${file ?? 'standard input'}: ${REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? reasonOf(error)}`,
    );
  }
  return decode(Buffer.concat(chunks));
}

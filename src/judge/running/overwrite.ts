import { closeSync, constants, ftruncateSync, openSync, writeFileSync } from 'node:fs';

/**
 * For a file that is written before every run. A file that is emptied and filled again is sent to the
 * disk as it closes, by ext4 at least, and that takes longer than many a run.
 */
export function overwrite(path: string, text: string): void {
  const file = openSync(path, constants.O_WRONLY | constants.O_CREAT);
  try {
    writeFileSync(file, text);
    ftruncateSync(file, Buffer.byteLength(text));
  } finally {
    closeSync(file);
  }
}

import { createHash } from 'node:crypto';

/** The editor may change a file's line ends by opening it. */
export function fingerprintOf(text: string): string {
  return createHash('sha256').update(text.replace(/\r\n?/g, '\n')).digest('base64');
}

import type { Finding } from './findings';
import type { Line } from './lines';
import type { Names } from './naming';

/** What the finders of a whole input see. Their layouts can be told from the others only in context. */
export interface Scene {
  readonly lines: readonly Line[];
  readonly text: string;
  namesAt(line: Line): Names;
}

/** The cases of one input, each with the answer stated for it. `next` is the first line not used. */
export interface Input {
  readonly findings: readonly Finding[];
  readonly next: number;
}

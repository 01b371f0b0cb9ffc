import type { CompilerOutput } from '../../shared/report';
import { SCRATCH_NAME } from './scratch';

const MOST_ERRORS = 10;
const MOST_CHARACTERS = 8000;

/**
 * A lane's folder, however a tool spells it: with spaces, as a URL, with doubled backslashes, or with
 * Korean in another encoding. Only the scratch folder's own name is sure, so the rest goes by shape.
 */
const SLASH = String.raw`[\\/]{1,4}`;
const ROOT = String.raw`(?<![\w\\/.])(?:file:/{2,3}|\\\\\?\\)?(?:[A-Za-z]:)?${SLASH}`;
const FOLDER = String.raw`[^\\/:"\n]{0,254}[^\\/:"'(\s]${SLASH}`;
const LANE_FOLDER = new RegExp(`${ROOT}(?:${FOLDER}){0,40}?${SCRATCH_NAME}${SLASH}[\\w-]+${SLASH}`, 'g');

/** Matches `main.py` and `./main.py`, and neither `domain.py` nor a library's `unittest/main.py`. */
function asPattern(fileName: string): string {
  const name = fileName.replace(/[.$+*?^|()[\]{}]/g, '\\$&').replaceAll('/', SLASH);
  return String.raw`(?<![\w\\/.-])(?:\.${SLASH})?${name}(?!\w)`;
}

/** Reads gcc's, clang's and javac's `file:line:` errors, and Python's and Node's single one. */
export function readCompilerOutput(complaint: string, sourceName: string, userName: string): CompilerOutput {
  const output = complaint.replace(LANE_FOLDER, '');
  const name = asPattern(sourceName);
  const located = [
    ...output.matchAll(new RegExp(`${name}:(\\d+):(?:(\\d+):)? *(?:fatal )?(?:error|오류): *(.*)`, 'g')),
  ];
  const errors = located.slice(0, MOST_ERRORS).map(([, line, column, message]) => ({
    line: Number(line),
    column: Number(column ?? 1),
    message: message.trim(),
  }));

  const line = new RegExp(`${name}(?::|", line |, line )(\\d+)`).exec(output)?.[1];
  const message = /\b\w+Error: .*/.exec(output)?.[0];
  if (errors.length === 0 && line && message)
    errors.push({ line: Number(line), column: 1, message: message.trim() });
  return { text: withUserName(output, sourceName, userName).slice(0, MOST_CHARACTERS), errors };
}

export interface NamedLines {
  readonly errors: readonly number[];
  /** With those of the notes, which tell where a macro or a template was used. */
  readonly all: readonly number[];
}

export function linesNamedIn(complaint: string, sourceName: string): NamedLines {
  const place = new RegExp(`${asPattern(sourceName)}:(\\d+):(?:\\d+:)? *(error|오류)?`, 'g');
  const places = [...complaint.replace(LANE_FOLDER, '').matchAll(place)];
  const lineOf = ([, line]: RegExpMatchArray): number => Number(line);
  return { errors: places.filter(([, , error]) => error).map(lineOf), all: places.map(lineOf) };
}

/** Puts the user's own file name where a tool names the scratch copy, and leaves the scratch folder out. */
export function withUserName(output: string, sourceName: string, userName: string): string {
  return output.replace(LANE_FOLDER, '').replace(new RegExp(asPattern(sourceName), 'g'), () => userName);
}

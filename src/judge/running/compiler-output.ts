import type { CompilerOutput } from '../../shared/report';

const MOST_ERRORS = 10;
const MOST_CHARACTERS = 8000;

function asPattern(fileName: string): string {
  return fileName.replace(/[.$+]/g, '\\$&');
}

/** Reads gcc's, clang's and javac's `file:line:` errors, and Python's and Node's single one. */
export function readCompilerOutput(output: string, sourceName: string, userName: string): CompilerOutput {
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

/** Puts the user's own file name where a tool names the scratch copy. */
export function withUserName(output: string, sourceName: string, userName: string): string {
  const name = asPattern(sourceName);
  return output.replace(
    new RegExp(`(?:(?:file://)?(?:[A-Z]:)?[\\\\/][^\\s"()]{0,260}[\\\\/])?${name}`, 'g'),
    () => userName,
  );
}

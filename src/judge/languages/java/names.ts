const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK = /\b(?:class|enum|interface|record)\s+([\p{L}\d_$]+)|\bvoid\s+main\s*\(|[{}]/gu;
const PUBLIC = /\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*$/;

export interface JavaNames {
  /** javac insists that a public class is in a file of its name. */
  readonly file: string;
  readonly mainClass: string;
}

export function javaNames(source: string): JavaNames {
  const code = source.replace(COMMENT_OR_LITERAL, ' ');
  const enclosing: (string | undefined)[] = [];
  let declared: string | undefined;
  let publicClass: string | undefined;
  let main: string | undefined;
  for (const { 0: landmark, 1: name, index } of code.matchAll(LANDMARK)) {
    if (name) {
      declared = name;
      if (enclosing.length === 0 && PUBLIC.test(code.slice(Math.max(0, index - 80), index)))
        publicClass = name;
    } else if (landmark === '{') {
      enclosing.push(declared);
      declared = undefined;
    } else if (landmark === '}') enclosing.pop();
    else if (main === undefined || enclosing.join() === publicClass)
      main = enclosing.filter(Boolean).join('$');
  }
  const packageName = /^\s*package\s+([^\s;]+)\s*;/m.exec(code)?.[1];
  return {
    file: `${publicClass ?? 'Main'}.java`,
    mainClass: [packageName, main || 'Main'].filter(Boolean).join('.'),
  };
}

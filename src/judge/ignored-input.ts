import { lineColumnsIn } from '../core/input/line-column';
import { readCases } from '../core/input/read';
import { Random } from '../core/random';
import type { Trial } from '../shared/report';
import { expectedOf } from './cases';
import type { TrialRunner } from './trial-runner';

const PROBES = 4;
const COMMENT =
  /\/\/.*|^[ \t]*#(?!\s*(?:if|endif|else)).*|\/\*[^]*?\*\/|#\s*(?:ifndef\s+(?:ONLINE_JUDGE|BOJ)|ifdef\s+(?!ONLINE_JUDGE|BOJ))[^]*?#\s*(?:endif|else)/gm;
const OPENS_FILE =
  /\b(?:freopen(?:_s)?|fopen|open|ifstream(?: \w+)?|readFileSync|createReadStream|FileInputStream|FileReader|File|Paths\.get|Path\.of) ?\((?! ?0)/;
const READS_OUR_INPUT = /dev\/stdin|["'`](?:\.?\/)?input\.txt|stdout|["']w["']/;
const READS_STDIN =
  /\bcin\b|scanf|getchar|fgets|fread|\binput\s*\(|stdin|System\.in\b|open\(0|readFileSync\(0/;

/** The line, from 1, at which the program opens another file or holds an input of its own. */
export function suspiciousLine(source: string): number | undefined {
  const code = source.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ' '));
  const opening = code.split('\n').findIndex((line) => OPENS_FILE.test(line) && !READS_OUR_INPUT.test(line));
  if (opening >= 0) return opening + 1;
  // A docstring is a string too, so an inline case counts only where the real input is unused.
  const usesInlineText =
    !READS_STDIN.test(code) ||
    /StringIO|StringReader|stringstream|ByteArrayInputStream|=\s*["'`]{1,3}\s*\d/.test(code);
  const inline = usesInlineText ? readCases(code, { isSource: true }).findings.at(0) : undefined;
  return inline && lineColumnsIn(code)(inline.span.start).line + 1;
}

/** Whether the program does the same on inputs that all have different answers. */
export async function behavesAlike(runner: TrialRunner, failure: Trial, deadline: number): Promise<boolean> {
  const random = new Random(0);
  const answers = new Set([failure.expected]);
  while (answers.size <= PROBES) {
    const puzzle = runner.kit.smallCase(random);
    const { answer } = expectedOf(runner.kit.problem, puzzle);
    if (answers.has(answer)) continue;
    answers.add(answer);
    const { actual, ending } = await runner.observe(puzzle, deadline);
    if (actual !== failure.actual || ending !== failure.ending) return false;
  }
  return true;
}

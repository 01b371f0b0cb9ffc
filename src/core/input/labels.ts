// The words with which people mark a result in their notes.

import type { Stated } from './findings';

/** How firmly a number is claimed to be the right answer. A higher claim wins. */
export const Claim = { wrong: 0, output: 1, answer: 2, right: 3 } as const;
export type Claim = (typeof Claim)[keyof typeof Claim];

export interface Claimed extends Stated {
  readonly claim: Claim;
}

export interface Labels {
  readonly claimed: readonly Claimed[];
  /** A label without a number, which applies to the next line. */
  readonly pending?: Claim;
  /** `출력 1` may be an answer or the heading above one. */
  readonly mayBeHeading: boolean;
}

export const NO_LABELS: Labels = { claimed: [], mayBeHeading: false };

const LONGEST_NOTE = 200;
const KEYWORD =
  /(?:답|출력|결과|기[대댓]값|예상|[=-]>|[→⇒➡]|\b(?:ans|answer|correct|expected|expect|right|output|out|result|wrong|actual|got|mine|wa))(?:\W{0,3}(?:값|은|는|이|가|is|was|should be|value))*[\s:=*`"'>\])-]*$/i;
const WRONG =
  /오답|틀[린림렸]|잘못|(?:^|[\s(])(?:내|제|나의|내가)(?:\s|코드|답|출력|결과)|실제 ?(?:출력|결과)|\b(?:wrong|incorrect|my|mine|actual|got|wa|not)\b/i;
const RIGHT = /정답|올바|맞는|기[대댓]|예상|\b(?:correct|expect(?:ed)?|should)\b|\bright (?:ans|out)/i;
const ANSWER = /답|[=-]>|[→⇒➡]|\bans/i;
const OUTPUT = /출력|결과|\b(?:out|result)/i;
const HEADING_NUMBER =
  /((?:예[제시] ?출력|출력 ?예[제시]?|(?:sample|example) output))(?: ?#?\d{1,3}(?!\d))?(?: *(?:복사|copy))?|(출력|output|answer|정답) ?#?\d{1,3}(?= ?:| 복사)(?: 복사)?/gi;
const TITLE =
  /(?:반례|예[제시]|케이스|테케|테스트|입력|case|test|sample|example|input|tc) ?#?\d|\d ?번(?:째)? ?(?:반례|예제|케이스)|(?:입력|input)\W*(?:복사)?$|^[ },]*\{ *$/i;
const INPUT_WORD =
  /반례|예[제시]|케이스|테케|테스트|입력|보드|칸|case|test|sample|example|input|board|cell|\btc|\bn ?(?:=|이|은|is) ?1|1 ?[x×*] ?1|2048|12094|12100/i;
const UNIT =
  /^ ?(?:번|회|칸|개|초|분|밀리|(?:moves?|[mnµu]?s|m?secs?|seconds?|[kmg]i?b|bytes?|times|steps?)\b)/i;
/** A number that is no part of a word, a decimal or a power, with a bracketed remark. `ans128` counts. */
const NUMBER =
  /(?:(?<![\w.^])|(?<=^\W{0,9}(?:ans|answer|output|expected|result|correct))(?=\d+[ */]*$))(\d+)(?![\w%^]|\.\d)( ?\([^()\d]*\))?/gi;
/** An arrow that leads from a row, or from the name of something else that is counted. */
const OTHER_ARROW =
  /(?:\d[ ,+]+\d+|시간|소요|메모리|횟수|깊이|크기|\b(?:(?:run)?time|elapsed|memory|count|(?<!\d )moves|depth|nodes|size|[nkt]))[ :\])]*(?:[=-]>|[→⇒➡]) *$/i;
const ARROW = /[=-]>|[→⇒➡]/g;

function claimOf(label: string): Claim | undefined {
  if (WRONG.test(label)) return Claim.wrong;
  if (RIGHT.test(label)) return Claim.right;
  if (OUTPUT.test(label) && !/답|\bans/i.test(label)) return Claim.output;
  return ANSWER.test(label) ? Claim.answer : undefined;
}

/** The claim of a label that ends where a number may follow. */
function labelClaim(label: string): Claim | undefined {
  return KEYWORD.test(label) ? (claimOf(label) ?? Claim.answer) : undefined;
}

/** Blanks out the numbering of a heading, keeping offsets. */
function withoutHeadingNumbers(note: string): string {
  return note.replace(HEADING_NUMBER, (whole, sample?: string, plain?: string) =>
    (sample ?? plain ?? '').padEnd(whole.length),
  );
}

/** Whether the prose introduces the next case, so that nothing further belongs to the last. */
export function isTitle(note: string): boolean {
  return TITLE.test(withoutHeadingNumbers(note.slice(0, LONGEST_NOTE)));
}

/** Whether the prose speaks of an input or of its result, as what stands around a case does. */
export function isAboutCase(note: string): boolean {
  const words = note.slice(0, LONGEST_NOTE);
  return INPUT_WORD.test(words) || claimOf(words) !== undefined;
}

/** The claim of a remark that follows a bare number: `64 (wrong)`, `128 <- 정답`. */
export function remarkClaim(note: string): Claim | undefined {
  return /\d/.test(note) ? undefined : claimOf(note.slice(0, LONGEST_NOTE).replace(ARROW, ''));
}

/** Whether the number that this follows is a time, a size or a count of moves. */
export function startsWithUnit(tail: string): boolean {
  return UNIT.test(tail);
}

/** Whether the number between these is the first of a row that an arrow leads to, or follows some other arrow. */
function isAboutSomethingElse(head: string, tail: string): boolean {
  const more = /^[ ,]+\d+(?![\d.])(.*)/.exec(tail);
  return OTHER_ARROW.test(head) || (/[>→⇒➡] *$/.test(head) && more !== null && !startsWithUnit(more[1]));
}

export function readLabels(fullNote: string, start: number): Labels {
  if (fullNote.trim().length > LONGEST_NOTE) return NO_LABELS;
  const note = withoutHeadingNumbers(fullNote.trimEnd());
  const claimed: Claimed[] = [];
  let labelStart = 0;
  for (const match of note.matchAll(NUMBER)) {
    const [whole, digits, remark] = match;
    if (startsWithUnit(note.slice(match.index + digits.length))) continue;
    const label = note.slice(labelStart, match.index);
    const tail = note.slice(match.index + whole.length);
    const before =
      labelClaim(label) ??
      (claimed.length > 0 && /^ ?(?:or|또는|[,/]) ?$/.test(label)
        ? claimed[claimed.length - 1].claim
        : undefined);
    const after = remark
      ? claimOf(remark)
      : before !== undefined && remarkClaim(tail) === Claim.wrong
        ? Claim.wrong
        : undefined;
    const claim = after ?? before;
    const span = { start: start + match.index, end: start + match.index + digits.length };
    if (claim !== undefined && !isAboutSomethingElse(note.slice(0, match.index), tail))
      claimed.push({ value: Number(digits), claim, span });
    labelStart = match.index + whole.length;
  }
  return {
    claimed,
    pending: claimed.length > 0 || OTHER_ARROW.test(note) ? undefined : labelClaim(note.slice(labelStart)),
    mayBeHeading:
      claimed.length === 1 &&
      /^\W*(?:출력 ?|output ?|정답 ?|answer ?|ans|result|expected)#?\d{1,2}\W*$/i.test(note),
  };
}

export function statesAnswer(note: string): boolean {
  return readLabels(note, 0).claimed.length > 0;
}

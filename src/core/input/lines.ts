// Text -> lines of data and lines of prose. Comment marks, quotes, `\n` escapes and the brackets
// of arrays are decoration that may start or end a line of data. Nothing here knows a language's
// grammar: a lexer for each would lose its place at an unclosed comment or a stray apostrophe,
// and would not serve notes that have code pasted into them. One line of a program,
//
//     run("2\n2 4\n4 8"); // expected: 16
//
// gives four: the prose `run(`, then the cells [2], [2, 4] and [4, 8], the last with the note
// `expected: 16`. Each keeps its offsets in the text.

import { type Token, matchAt, readCells, tokenOf } from './cells';
import type { Span } from './findings';

export interface Line extends Span {
  /** None for prose. */
  readonly cells: readonly Token[];
  /** The prose, or the remark after the cells. */
  note: string;
  noteStart: number;
  /** How many blank lines or fences come just before. */
  readonly gap: number;
  /** `//` or `#` if the line starts with one. The lines of a case agree in this. */
  readonly mark: string;
  /** In a program, where numbers that are no case are common. */
  readonly isCode: boolean;
  /** Part of a list: in brackets or, in code, named or followed by a comma. */
  readonly isListed: boolean;
  /** After `N =`, `K =` or `T =`. */
  readonly isLabelled?: boolean;
  /** Followed by a closing quote. */
  readonly endsString: boolean;
}

const PHYSICAL_LINE = /([^\r\n\u2028\u2029]*)(?:\r\r?\n|[\r\n\u2028\u2029]|$)/y;
const FENCE = /^[ >*]*(?:```+|~~~+) *(?:([a-z][\w+#]*) *)?$/i;
const PLAIN_FENCE_LABEL = /^(?:te?xt|plain(?:text)?|none|in(?:put)?|out(?:put)?)$/i;
const BLANK = /^[ >*#/"'`]*$/;
const TABLE_RULE = /^[ >]*\|[ :|-]*$/;
const LEAD = /(?:[ >*]|- |\/\*|<!--|<(?:p|pre|code)>){0,200}(?:(\/\/|#)[/#!]* *)? */y;
const INPUT_LABEL = /(?:예제 ?)?(?:입력|[Ii]nput|INPUT) ?\d{0,3} ?: *(?=\d)/y;
const COUNT_LABEL = /[NKT] ?[:=] *(?=\d)/y;
const OPEN_ROW = /(?:new int\[\] ?)?[[{(][[{( ]{0,8}/y;
/** A row of an array in code that holds more than numbers. */
const OTHER_ROW = /[^[\]{}(),"'`]{1,40}(?:,[^[\]{}(),"'`]{1,40}){1,30}(?=[\]})])/y;
const ARRAY_END = /[\]})][ ,]*[\]})]/;
/** What may follow data without being a remark. Group 1 holds the closing punctuation. */
const CLOSER =
  /([ ,;|\]})]*)(?:$|\\r\\n|\\n|\\$|(["'`]+)|\*\/|<br ?\/?>|\/ (?=\d)|(?<=, ?)(?=[[{(]|new int)|(?=\[ *\d+ +\d))/y;
/** Where data may start after prose. */
const OPENER =
  /\\r\\n|\\n|R"\(|["'`]+|\/\*|<br ?\/?>|[[{](?= {0,8}(?:[[{(]|new int))|= ?\((?=\()|(?= (?:\/\/|#) )|$/g;
const NEXT_ARRAY = /[[{(] {0,8}[[{(] {0,8}\d|$/g;
/** The move of `4 left`, after which a line may end as it does after cells. */
const MOVE_WORD = /[ ,;|]+(?:left|right|up|down)\b/iy;
/** Words that are a line of their own within a string, or in a list of lines. */
const STARTS_LINE = /(?<=\\n|, ?["'](?=[\p{L}\d #:]{1,40}["']))/uy;
const REMARK_END = /(?:\\r)?\\n|<br ?\/?>|$/g;
const GLUE = /^[ +,;()\\]*$|(?:\.append\(|\+=|<<) ?$/;
const ASSIGNMENT = /[=(][ \w[\]{]{0,40}$/;

/** A row with a name in it still counts as a row, so that the rest of its array is no board. */
function readArrayRow(text: string, at: number, base: number): Token[] {
  const cells = readCells(text, at, base);
  const content = matchAt(OTHER_ROW, text, at)?.[0];
  if (!content || cells.length === content.replace(/, *$/, '').split(',').length) return cells;
  return content.split(',').map((item) => ({ ...tokenOf(item, base + at), end: base + at + content.length }));
}

class Splitter {
  /** Made and not yet handed on. */
  private readonly pending: Line[] = [];
  private gap = 0;
  private fence: 'none' | 'plain' | 'code' = 'none';
  private followsAssignment = false;

  constructor(private readonly isSource: boolean) {}

  *split(text: string): Generator<Line> {
    for (let at = 0; at < text.length;) {
      const [whole, content] = matchAt(PHYSICAL_LINE, text, at) as RegExpExecArray;
      if (/\d/.test(content)) yield* this.splitFragments(content, at);
      else this.addWords(content, at);
      yield* this.pending.splice(0);
      at += whole.length;
    }
  }

  private addWords(text: string, base: number): void {
    const fence = FENCE.exec(text);
    if (fence) {
      const opens = fence[1] && !PLAIN_FENCE_LABEL.test(fence[1]) ? 'code' : 'plain';
      this.fence = this.fence === 'none' ? opens : 'none';
    }
    if (fence || BLANK.test(text)) this.gap++;
    else if (!TABLE_RULE.test(text)) this.addProse(text, base, '');
  }

  private get isCode(): boolean {
    return this.isSource || this.fence === 'code';
  }

  private *splitFragments(text: string, base: number): Generator<Line> {
    let lastData: Line | undefined;
    let mark = '';
    for (let at = 0; at < text.length;) {
      if (this.pending.length > 0) yield* this.pending.splice(0);
      const lead = matchAt(LEAD, text, at) as RegExpExecArray;
      mark = lead[1] ?? mark;
      const start = at + lead[0].length;
      const data = this.addData(text, start, base, mark);
      if (data) {
        [lastData, at] = data;
        continue;
      }
      const opener = matchAt(OPENER, text, start) as RegExpExecArray;
      const prose = text.slice(start, opener.index + Number(opener[0].startsWith('=')));
      const isOwnLine = matchAt(STARTS_LINE, text, at) !== null;
      at = Math.max(opener.index + opener[0].length, at + 1);
      if (GLUE.test(prose)) continue;
      if (isOwnLine) lastData = undefined;
      if (!lastData) this.addProse(prose, base + start, mark);
      else if (prose.length > 1) [lastData.note, lastData.noteStart] = [prose, base + start];
    }
  }

  /** Adds the data at `start`, if that is data, and returns it with the place to go on from. */
  private addData(text: string, start: number, base: number, mark: string): [Line, number] | undefined {
    const label =
      matchAt(INPUT_LABEL, text, start) ?? (this.isCode && !mark ? null : matchAt(COUNT_LABEL, text, start));
    const bracket = matchAt(OPEN_ROW, text, start);
    const isCode = this.isCode || (bracket !== null && this.followsAssignment);
    const from = start + ((label ?? bracket)?.[0].length ?? 0);
    const cells = bracket && isCode ? readArrayRow(text, from, base) : readCells(text, from, base);
    if (cells.length === 0) return undefined;
    const end = cells[cells.length - 1].end - base;
    const isListNumber = cells.length === 1 && (bracket || /^(?::|\)(?!"))/.test(text.slice(end, end + 2)));
    if (isListNumber) return undefined;

    const isLabelled = /^[NKT]/.test(label?.[0] ?? '');
    if (label && !isLabelled) this.addProse(label[0], base + start, mark);
    const word = (cells.length === 1 ? matchAt(MOVE_WORD, text, end)?.[0] : undefined) ?? '';
    const closer = matchAt(CLOSER, text, end + word.length);
    // A remark runs to the end of the line, or to the next array on it.
    const next = closer
      ? end + word.length + closer[0].length
      : (matchAt(bracket ? NEXT_ARRAY : REMARK_END, text, end) as RegExpExecArray).index;
    const line: Line = {
      start: cells[0].start,
      end: base + end,
      cells,
      note: closer ? word : text.slice(end, next),
      noteStart: base + end,
      gap: this.gap,
      mark,
      isCode,
      isListed: bracket !== null || (isCode && (/[,\]]/.test(text.charAt(end)) || isLabelled)),
      isLabelled,
      endsString: closer?.[2] !== undefined,
    };
    this.push(line);
    if (ARRAY_END.test(closer?.[1] ?? (bracket && next < text.length ? line.note : ''))) this.gap++;
    return [line, next];
  }

  private addProse(note: string, start: number, mark: string): void {
    this.followsAssignment = ASSIGNMENT.test(note.slice(-48));
    const { gap, isCode } = this;
    this.push({
      start,
      end: start + note.length,
      cells: [],
      note,
      noteStart: start,
      gap,
      mark,
      isCode,
      isListed: false,
      endsString: false,
    });
  }

  private push(line: Line): void {
    this.pending.push(line);
    this.gap = 0;
  }
}

/** Takes a `normalised` text. A line's remark may still be filled in while the next few are being made. */
export function splitLines(text: string, isSource: boolean): Iterator<Line> {
  return new Splitter(isSource).split(text);
}

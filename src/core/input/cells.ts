import type { Span } from './findings';

/** A number, or something short that stands where a number should: `O`, `2x`, `4.0`. */
export interface Token extends Span {
  readonly text: string;
  /** NaN unless the text is a whole number. */
  readonly value: number;
}

/** A power or a product is one token, so that `2^10` is refused and not read as 2. */
const TOKEN =
  /(?:[ ,;|]|\\t)*(\d+(?:(?: ?(?:\^|<<|\*\*?|[×⨯]) ?| \+ )\(?\d+\)?|\^\{\d+\}|<sup>\d+<\/sup>|[²³¹⁰⁴-⁹]+)|[\w.+-]+)/y;
const FORMULA = /^\d.*[\^<*+×⨯²³¹⁰⁴-⁹]/;
/** A row drawn with a mark for each empty cell: `2 . 4`. */
const DRAWN_ROW = /(?:[ ,|]{0,8}(?:\d{1,10}|[._·□?])(?![^ ,|])){3,30}[ |]*$/y;
const EMPTY_MARK = /^[._·□?]$/;
const LETTER = /\p{L}/uy;
const WORD_FOLLOWS = / +\p{L}{2}/uy;
const NUMBER = /^[+-]?\d+$/;
const NEAR_NUMBER = /\d|^[a-z]$/i;

/** Runs a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function tokenOf(text: string, start: number): Token {
  return { text, value: NUMBER.test(text) ? Number(text) : NaN, start, end: start + text.length };
}

export function isNumber({ value }: Token): boolean {
  return !Number.isNaN(value);
}

export function valueOf({ value }: Token): number {
  return value;
}

export function isFormula({ text }: Token): boolean {
  return FORMULA.test(text);
}

export function isEmptyMark({ text }: Token): boolean {
  return EMPTY_MARK.test(text);
}

/** About eight characters, nearly all 0 or 1: a gear, or a damaged one. */
export function looksLikeGear({ text }: Token): boolean {
  return (
    text.length >= 6 && text.length <= 10 && text.replace(/[01]/g, '').length <= (text.length === 8 ? 2 : 1)
  );
}

/**
 * The cells that start at `at` in a line which begins at offset `base`, up to any remark. There
 * are none if that place holds words and not data.
 */
export function readCells(line: string, at: number, base: number): Token[] {
  const drawn = matchAt(DRAWN_ROW, line, at)?.[0];
  if (drawn && /[._·□?]/.test(drawn))
    return [...drawn.matchAll(/[^ ,|]+/g)].map((cell) => tokenOf(cell[0], base + at + cell.index));

  const cells: Token[] = [];
  let numeric = 0;
  for (let match = matchAt(TOKEN, line, at); match; match = matchAt(TOKEN, line, at)) {
    at += match[0].length;
    const token = tokenOf(match[1], base + at - match[1].length);
    const isCell = isNumber(token) || (NEAR_NUMBER.test(token.text) && !matchAt(WORD_FOLLOWS, line, at));
    if (!isCell || (line.charCodeAt(at) > 127 && matchAt(LETTER, line, at))) break;
    cells.push(token);
    if (isNumber(token) || looksLikeGear(token) || isFormula(token)) numeric++;
  }
  // A copy has no spare capacity, which adds up over a million lines.
  return numeric * 2 >= cells.length ? cells.slice() : [];
}

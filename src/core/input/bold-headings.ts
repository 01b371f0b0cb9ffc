// A number in bold may be an N, a T, an answer or the heading of a case. Headings are those that count 1, 2, 3.

const BOLD_NUMBER =
  /^([ >-]{0,8}(?:\*{1,3}|_{1,2}|<(?:b|strong)>))(\d{1,4})(?: [^\d\r\n*_<]{1,40})?(?:[*_]|<\/(?:b|strong)>)(?![*_ ,|]*(?:<\w+>|-)?\d)/gm;
/** K follows a gear. */
const AFTER_GEAR = /(?:[01] ?){8}\s*$/;
/** Even the smallest case has two numbers. */
const HOLDS_CASE = /\d\D+\d/;

/** An answer is joined to the case above it, and set apart from the next. */
function isAnswer(before: string, after: string): boolean {
  return /\d *\r?\n$/.test(before) && /^.*\n\s*\n/.test(after.replaceAll('\r', ''));
}

/** Turns each `**2**` of such a count into `**2)*`, which is prose. */
export function withoutBoldHeadings(text: string): string {
  const bold = [...text.matchAll(BOLD_NUMBER)];
  const ends: number[] = [];
  for (const [at, { 1: lead, 2: digits, index }] of bold.entries()) {
    if (Number(digits) !== ends.length + 1) continue;
    const end = index + lead.length + digits.length;
    const before = text.slice(Math.max(0, index - 40), index);
    const after = text.slice(end, Math.min(end + 400, bold.at(at + 1)?.index ?? Infinity));
    if (HOLDS_CASE.test(after) && !AFTER_GEAR.test(before) && !isAnswer(before, after)) ends.push(end);
  }
  if (ends.length < 2) return text;
  return [-1, ...ends].map((end, at) => text.slice(end + 1, ends.at(at))).join(')');
}

const SPACE = /[\t\v\f\u00a0\u00ad\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]/g;
const MINUS = /[\u2010-\u2015\u2212\ufe63]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const SPLIT_NUMBER = /(?<!\d)\d{1,10}(?:[\u200b\u2060\ufeff]\d{1,10}){1,9}/g;

/** A zero-width space between digits parts two numbers, unless they make one tile or one gear. */
function rejoined(split: string): string {
  const digits = split.replace(/\D/g, '');
  const isWhole =
    /^[01]{8}$/.test(digits) || (/^[1-9]/.test(digits) && Number.isInteger(Math.log2(Number(digits))));
  return isWhole ? digits.padEnd(split.length) : split;
}

/** Look-alike characters become ASCII, one for one, so that offsets hold. */
export function normalised(text: string): string {
  return (/[\u200b\u2060\ufeff]/.test(text) ? text.replace(SPLIT_NUMBER, rejoined) : text)
    .replace(SPACE, ' ')
    .replace(MINUS, '-')
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

// Makes a text plainer before it is read. Every change is one character for one, so offsets hold.

import { withoutBoldHeadings } from './bold-headings';
import { withoutLineNumbers } from './line-numbers';

const SPACE = /[\t\v\f\u00a0\u00ad\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]/g;
const MINUS = /[\u2010-\u2015\u2212\ufe63]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const SPLIT_NUMBER = /(?<!\d)\d{1,10}(?:[\u200b\u2060\ufeff]\d{1,10}){1,9}/g;
const EMPHASISED =
  /(?<![^\s|,])(\*{1,3}|_{1,2}|<(?:b|strong)>)(-?\d{1,10})(?:\1|<\/(?:b|strong)>)(?![^\s|,])/g;
const CODE_CELL = /(?<=\| {0,8})`-?\d{1,10}`(?= {0,8}\|)/g;
const QUOTED_CELLS =
  /^(?=.*") {0,8}(?:(?:"[+-]?\d{0,10}"|-?\d{1,10})[,; ]{1,30}){0,60}(?:"[+-]?\d{0,10}"|-?\d{1,10})[,; ]*$/gm;
/** An array with a line for each number, as a JSON printer writes it. */
const TALL_ARRAY = /\[(?:\r?\n {0,40}-?\d{1,10},?){2,30}\r?\n {0,40}\]/g;
const JSON_KEY = /^ {1,40}"\w{1,20}":/gm;

const blanking =
  (marks: RegExp) =>
  (text: string): string =>
    text.replace(marks, ' ');

/** A zero-width space between digits parts two numbers, unless they make one tile or one gear. */
function rejoined(split: string): string {
  const digits = split.replace(/\D/g, '');
  const isWhole =
    /^[01]{8}$/.test(digits) || (/^[1-9]/.test(digits) && Number.isInteger(Math.log2(Number(digits))));
  return isWhole ? digits.padEnd(split.length) : split;
}

function withoutLookAlikes(text: string): string {
  return (/[\u200b\u2060\ufeff]/.test(text) ? text.replace(SPLIT_NUMBER, rejoined) : text)
    .replace(SPACE, ' ')
    .replace(MINUS, '-')
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

export function normalised(text: string, isSource: boolean): string {
  const plain = withoutBoldHeadings(withoutLookAlikes(text))
    .replace(EMPHASISED, blanking(/[^\d-]/g))
    .replace(CODE_CELL, blanking(/`/g))
    .replace(TALL_ARRAY, blanking(/[\r\n]/g))
    .replace(JSON_KEY, blanking(/"/g));
  // In a program, each quoted number is a line of its own.
  return withoutLineNumbers(isSource ? plain : plain.replace(QUOTED_CELLS, blanking(/"/g)));
}

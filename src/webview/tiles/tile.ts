import { rankOf } from '../../core/tiles/board';

const COLOURS = 14;
const UNITS = ['', 'K', 'M', 'G', 'T'];
const WIDE_UNIT = /[MG]$/;
/** The width in pixels that a digit needs to stay legible. */
const DIGIT_WIDTH = 8;
const LONGEST_ODD = 5;

export function tileColour(value: number): string {
  return `hue-${(rankOf(value) + COLOURS - 2) % COLOURS}`;
}

/** 16384 as 16K. */
export function shortLabel(value: number): string {
  const unit = Math.max(0, Math.floor((rankOf(value) - 1) / 10));
  return `${value / 1024 ** unit}${UNITS[unit]}`;
}

/** A program's own board may hold any number. One that is too long for a cell is rounded: -2e9. */
function oddLook(value: number): { label: string; classes: string } {
  const label = String(value).length <= LONGEST_ODD ? String(value) : value.toExponential(0).replace('+', '');
  return { label, classes: `odd length-${Math.min(label.length, 7)}` };
}

/** The label that fits the cell, and the classes that size and colour it. */
export function tileLook(value: number, cellSize: number): { label: string; classes: string } {
  if (value < 1 || value >= 1024 ** UNITS.length || 2 ** (rankOf(value) - 1) !== value) return oddLook(value);
  const label = String(value).length * DIGIT_WIDTH + 4 <= cellSize ? String(value) : shortLabel(value);
  const wide = WIDE_UNIT.test(label) ? ' wide' : '';
  return { label, classes: `${tileColour(value)} length-${Math.min(label.length, 7)}${wide}` };
}

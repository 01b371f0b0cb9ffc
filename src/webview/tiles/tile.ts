import { rankOf } from '../../core/tiles/board';

const COLOURS = 14;
const UNITS = ['', 'K', 'M', 'G', 'T'];
const WIDE_UNIT = /[MG]$/;
/** The width in pixels that a digit needs to stay legible. */
const DIGIT_WIDTH = 8;

export function tileColour(value: number): string {
  return `hue-${(rankOf(value) + COLOURS - 2) % COLOURS}`;
}

/** 16384 as 16K. */
export function shortLabel(value: number): string {
  const unit = Math.max(0, Math.floor((rankOf(value) - 1) / 10));
  return `${value / 1024 ** unit}${UNITS[unit]}`;
}

/** The label that fits the cell, and the classes that size and colour it. */
export function tileLook(value: number, cellSize: number): { label: string; classes: string } {
  const isTile = Number.isInteger(Math.log2(value));
  const label =
    String(value).length * DIGIT_WIDTH + 4 <= cellSize || !isTile ? String(value) : shortLabel(value);
  const wide = WIDE_UNIT.test(label) ? ' wide' : '';
  return { label, classes: `${tileColour(value)} length-${Math.min(label.length, 7)}${wide}` };
}

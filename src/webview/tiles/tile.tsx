import type { JSX } from 'preact';
import { rankOf } from '../../core/tiles/board';

const COLOURS = 14;
const UNITS = ['', 'K', 'M', 'G', 'T'];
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
  return { label, classes: `tile ${tileColour(value)} length-${Math.min(label.length, 7)}` };
}

/** A tile outside the board's table. A plain function, since a slide makes hundreds at once. */
export function looseTile(value: number, cellSize: number, trait = '', style?: string): JSX.Element {
  const { label, classes } = tileLook(value, cellSize);
  return (
    <span class={`${classes} ${trait}`} style={style}>
      {label}
    </span>
  );
}

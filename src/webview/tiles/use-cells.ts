// Writes a board straight into a table's cells: diffing 400 elements takes much of a frame.

import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { times } from '../../core/arrays';
import { type Board, type Cell, tileAt } from '../../core/tiles/board';
import { t } from '../../core/translate';
import { tileLook } from './tile';

const TRAITS = ['followed', 'merged', 'differs', 'written'] as const;
export type Traits = Partial<Record<(typeof TRAITS)[number], ReadonlySet<Cell>>>;

interface Content {
  readonly classes: string;
  readonly label: string;
  /** The full value, where the label is short for it. */
  readonly title: string;
  /** For a screen reader, where the label does not say it all. */
  readonly name?: string;
}

/** A number for each cell, with a bit for each of `TRAITS`. */
function traitBits(traits: Traits, size: number): Uint8Array {
  const bits = new Uint8Array(size * size);
  TRAITS.forEach((trait, bit) => traits[trait]?.forEach((cell) => (bits[cell] |= 1 << bit)));
  return bits;
}

function contentOf(value: number, bits: number, cellSize: number, isBlank: boolean): Content {
  const traits = TRAITS.filter((_, bit) => bits & (1 << bit));
  const traitNames = {
    followed: t('highlighted'),
    merged: t('just merged'),
    differs: t('differs'),
    written: t('just written'),
  };
  const look = value === 0 ? undefined : tileLook(value, cellSize);
  const name = [look ? value : t('empty'), ...traits.map((trait) => traitNames[trait])].join(', ');
  const title = look && look.label !== String(value) ? String(value) : '';
  if (isBlank) return { classes: traits.includes('differs') ? 'differs' : '', label: '', title, name };
  return {
    classes: [...(look ? ['tile', look.classes] : []), ...traits].join(' '),
    label: look?.label ?? '',
    title,
    name: name === look?.label ? undefined : name,
  };
}

function write(element: HTMLElement, { classes, label, title, name }: Content, old?: Content): void {
  if (classes !== old?.classes) element.className = classes;
  if (label !== old?.label) (element.firstChild ?? element.appendChild(new Text())).nodeValue = label;
  if (title !== old?.title) element.title = title;
  if (name === old?.name) return;
  if (name === undefined) element.removeAttribute('aria-label');
  else element.setAttribute('aria-label', name);
}

/** The result is the ref for a table that has one childless cell for each of the board's. */
export function useCells(
  board: Board,
  traits: Traits,
  cellSize: number,
  isBlank: boolean,
): RefObject<HTMLTableElement | null> {
  const table = useRef<HTMLTableElement>(null);
  const contents = useMemo(
    () => times(2 ** TRAITS.length, () => new Map<number, Content>()),
    [cellSize, isBlank],
  );
  const written = useMemo(() => new WeakMap<HTMLElement, Content>(), []);
  useLayoutEffect(() => {
    const bits = traitBits(traits, board.length);
    table.current?.querySelectorAll('td').forEach((element, cell) => {
      const value = tileAt(board, cell);
      const known = contents[bits[cell]];
      let content = known.get(value);
      if (!content) known.set(value, (content = contentOf(value, bits[cell], cellSize, isBlank)));
      const old = written.get(element);
      if (content === old) return;
      write(element, content, old);
      written.set(element, content);
    });
  });
  return table;
}

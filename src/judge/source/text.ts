// Parts of a text, and changes to it.

/** Offsets; `to` is not included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** `text` takes the place of the range. */
export interface Patch extends Range {
  readonly text: string;
}

export function insertion(at: number, text: string): Patch {
  return { from: at, to: at, text };
}

export function holds(outer: Range, inner: Range): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

function inOrder(patches: readonly Patch[]): Patch[] {
  return [...patches].sort((a, b) => a.from - b.from || a.to - b.to);
}

/** The patches must not overlap. Insertions at one place go in as they are listed. */
export function patched(text: string, patches: readonly Patch[]): string {
  let [result, done] = ['', 0];
  for (const patch of inOrder(patches)) {
    result += text.slice(done, patch.from) + patch.text;
    done = patch.to;
  }
  return result + text.slice(done);
}

/** From a range of the patched text to the range of the original that it stands for. */
export function unpatcher(patches: readonly Patch[]): (range: Range) => Range {
  let shift = 0;
  const placed = inOrder(patches).map((patch) => {
    const start = patch.from + shift;
    shift += patch.text.length - (patch.to - patch.from);
    return { ...patch, start, end: start + patch.text.length, shift };
  });
  placed.reverse();
  const original = (offset: number, side: keyof Range): number => {
    const patch = placed.find(({ start }) => (side === 'from' ? start <= offset : start < offset));
    if (!patch) return offset;
    return offset < patch.end ? patch[side] : offset - patch.shift;
  };
  return (range) => {
    const from = original(range.from, 'from');
    return { from, to: Math.max(from, original(range.to, 'to')) };
  };
}

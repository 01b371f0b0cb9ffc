/** Both count from 0. */
export interface LineColumn {
  readonly line: number;
  readonly column: number;
}

/** Returns a function from an offset in `text` to its position. */
export function lineColumnsIn(text: string): (offset: number) => LineColumn {
  const starts = [0];
  for (const lineEnd of text.matchAll(/\r\n?|\n/g)) starts.push(lineEnd.index + lineEnd[0].length);
  return (offset) => {
    let line = 0;
    for (let stride = 2 ** Math.floor(Math.log2(starts.length)); stride >= 1; stride /= 2) {
      if (starts[line + stride] <= offset) line += stride;
    }
    return { line, column: offset - starts[line] };
  };
}

// Finds the places in the user's file that a stack trace names:
//
//   File "sol.py", line 12, in move      at Main.move(Sol.java:12)
//   at move (sol.js:12:5)                #0 0x4011d6 in move sol.cpp:12:5

export interface Part {
  readonly text: string;
  readonly line?: number;
  readonly column?: number;
}

/** The judge strips the folder from the user's file, so a name with a folder is a library's. */
export function splitFrames(text: string, path: string): Part[] {
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const frame = new RegExp(`"${name}", line (\\d+)|(?<![^\\s(])${name}:(\\d+)(?::(\\d+))?`, 'g');
  const parts: Part[] = [];
  let end = 0;
  for (const match of text.matchAll(frame)) {
    const [whole, pythonLine, line, column = 1] = match;
    parts.push(
      { text: text.slice(end, match.index) },
      { text: whole, line: Number(pythonLine || line), column: Number(column) },
    );
    end = match.index + whole.length;
  }
  return [...parts, { text: text.slice(end) }];
}

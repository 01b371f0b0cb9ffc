// What a watched copy of a program writes, and that text as data.
//
// The copy reads `watch.txt`, which holds `SIDE BYTES`, and writes `trace.log`, an event a line:
//
//   > 12 dfs           the function that starts at line 12 is entered; this is a point
//   = board [[2,0]]    a variable at the last point, as JSON
//   = saved            a variable with the same text as when that name was last written
//   + 13 14 17         the lines on which a statement has begun since the last `>`, `<` or `@`
//   @ 17               a point just after the statement that starts at line 17
//   < 19               the function is about to be left at line 19; a point, with `= return …` too
//   !                  BYTES have been written: the trace ends here, and the program runs on
//
// A function is watched if it has a loop or calls another of the program's functions. The top level
// counts as one, which is never entered or left, and has a last `@` as the program ends. Points with
// `@` stand only in the top level, `main`, and functions that call a watched one or have a `while`
// around all their work. There they follow each statement inside at most one loop, and inside two
// loops each statement that is a loop or calls a function of the program's.
//
// At a point, every variable in scope that is a collection of numbers is written: parameters, locals,
// globals, and fields as `cur.cell` or `this.cell`. It has one to three levels, and a number may be
// a character's code, a string of digits, or null for anything else. A string is written if it is
// up to 16 digits, or N and S. A level is cut to SIDE items, a lone level to SIDE², and the outermost
// of three to 12. Sets, maps and queues of boards are left out.

export const WATCH_FILES = { settings: 'watch.txt', trace: 'trace.log' } as const;

export type Value = number | string | null | readonly Value[];

export interface Call {
  readonly name: string;
  /** The line of its function, which tells it from an overload. 0 for the top level. */
  readonly line: number;
  readonly parent?: Call;
  readonly children: Call[];
  /** The nearest call of the same function around it, and how many of those there are. */
  readonly outer?: Call;
  readonly depth: number;
  entry?: Point;
  exit?: Point;
}

export interface Point {
  readonly index: number;
  readonly kind: 'entry' | 'step' | 'exit';
  readonly call: Call;
  readonly line: number;
  /** Values with the same text are the same object. */
  readonly values: Map<string, Value>;
  /** The lines that ran between the point before and this one. */
  readonly ran: readonly number[];
}

export interface Trace {
  readonly points: readonly Point[];
  readonly isComplete: boolean;
}

function callWithin(parent: Call, line: number, name: string): Call {
  let outer: Call | undefined = parent;
  while (outer && (outer.line !== line || outer.name !== name)) outer = outer.parent;
  const call = { name, line, parent, children: [], outer, depth: outer ? outer.depth + 1 : 0 };
  parent.children.push(call);
  return call;
}

function parsed(json: string): Value {
  try {
    return JSON.parse(json) as Value;
  } catch {
    // The last line of a program that was killed.
    return null;
  }
}

export function readTrace(text: string): Trace {
  const points: Point[] = [];
  const [byText, byName] = [new Map<string, Value>(), new Map<string, Value>()];
  let call: Call = { name: '', line: 0, children: [], depth: 0 };
  let ran: number[] = [];
  const addPoint = (kind: Point['kind'], line: string): Point => {
    points.push({ index: points.length, kind, call, line: Number(line), values: new Map(), ran });
    ran = [];
    return points[points.length - 1];
  };

  for (const event of text.split(/\r?\n/)) {
    const [mark, first, ...rest] = event.split(' ');
    if (mark === '!') return { points, isComplete: false };
    if (mark === '+') ran.push(...[first, ...rest].map(Number));
    else if (mark === '@') addPoint('step', first);
    else if (mark === '>') {
      call = callWithin(call, Number(first), rest.join(' '));
      call.entry = addPoint('entry', first);
    } else if (mark === '<') {
      call.exit = addPoint('exit', first);
      call = call.parent ?? call;
    } else if (mark === '=') {
      const json = rest.join('');
      if (json && !byText.has(json)) byText.set(json, parsed(json));
      if (json) byName.set(first, byText.get(json) ?? null);
      points.at(-1)?.values.set(first, byName.get(first) ?? null);
    }
  }
  return { points, isComplete: true };
}

/** The lines that ran after the point `from`, up to the point `to`. */
export function linesBetween({ points }: Trace, from: number, to: number): Set<number> {
  const lines = new Set<number>();
  for (let index = from + 1; index <= to; index++) for (const line of points[index].ran) lines.add(line);
  return lines;
}

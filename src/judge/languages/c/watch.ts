// Copies of C and C++ programs that write the trace of locating/trace.ts. The headers are included
// by a flag and the rest goes on the lines that are there, so every line keeps its number.

import { WATCH_FILES } from '../../explaining/trace';
import type { Copy } from '../language';
import templates from './watch-cpp.h' with { type: 'text' };
import { type Dialect, cDialect, cppDialect, fieldsOf } from './watch-dialects';
import { Routines } from './watch-functions';
import { type Source, findAll, readSource } from './watch-source';
import { type Change, Weaver } from './watch-statements';
import { globalsOf } from './watch-variables';
import runtime from './watch.h' with { type: 'text' };

const HEADER = '__watch.h';
const ALLOCATOR = /^(?:std::)?(malloc|calloc|realloc|free)$/;

/** The size of each block is noted, so that an `int **` can be followed. */
function allocations(source: Source, routines: Routines): Change[] {
  return findAll(source.top, ({ name }) => name === 'CallExpression').flatMap(({ firstChild: callee }) => {
    const name = ALLOCATOR.exec(source.textOf(callee))?.[1];
    if (!callee || !name || routines.has(name) || source.macros.has(name)) return [];
    return [{ from: callee.from, to: callee.to, text: `__watch_${name}` }];
  });
}

/** `root` goes before the name of a global, which may otherwise be taken for one in `std`. */
function woven(source: Source, dialect: Dialect, root: string): string {
  const routines = new Routines(source);
  const weaver = new Weaver(source, routines, dialect);
  weaver.weaveWithin(source.top);
  let [text, done] = ['', 0];
  for (const change of [...weaver.changes, ...allocations(source, routines)].sort(
    (a, b) => a.from - b.from,
  )) {
    text += source.text.slice(done, change.from) + change.text;
    done = change.to;
  }
  const globals = globalsOf(source).map((variable) => {
    const rooted = { ...variable, name: root + variable.name };
    return dialect.own(rooted) + dialect.show(rooted, variable.name);
  });
  return `${text}${source.text.slice(done)}\n__watch_define_globals(${globals.join('')})\n`;
}

function copyOf(source: Source, text: string, headers: readonly string[], flags: readonly string[]): Copy {
  const header = [
    ...Object.entries(WATCH_FILES).map(([name, file]) => `#define __watch_${name} "${file}"`),
    `#define __watch_last_line ${source.lineAt(source.text.trimEnd().length)}`,
    ...headers,
  ];
  return {
    source: text,
    files: { [HEADER]: header.join('\n') },
    flags: ['-Og', '-include', HEADER, ...flags],
  };
}

export function watchedC(original: string): Copy {
  const source = readSource(original, true);
  return copyOf(source, woven(source, cDialect(source), ''), [runtime], []);
}

export function watchedCpp(original: string): Copy {
  const source = readSource(original, false);
  const fields = findAll(source.top, ({ name }) => name === 'FieldDeclarationList').flatMap((body) =>
    fieldsOf(source, body),
  );
  const names = new Set(['first', 'second', ...fields.map(({ name }) => name)]);
  const list = `#define __watch_fields(__watch_with) ${[...names].map((name) => `__watch_with(${name})`).join(' ')}`;
  const operators = findAll(
    source.top,
    ({ name, parent }) => name === 'new' && parent?.name === 'OperatorName',
  );
  const text = woven(source, cppDialect(source), '::') + (operators.length > 0 ? '' : '__watch_define_new\n');
  return copyOf(source, text, [list, runtime, templates], ['-fno-access-control']);
}

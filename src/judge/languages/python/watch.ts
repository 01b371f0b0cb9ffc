// The copy is the program with one line in front, which runs it under `watch.py` and never returns.
// The rest stays so that the recipe can see what the program imports and reads.

import { parser } from '@lezer/python';
import type { Copy } from '../language';
import rewrite from './watch_rewrite.py' with { type: 'text' };
import values from './watch_values.py' with { type: 'text' };
import watch from './watch.py' with { type: 'text' };

/** Nothing may stand before an import from `__future__`. */
function endOfFutures(source: string): number {
  const futures = parser
    .parse(source)
    .topNode.getChildren('ImportStatement')
    .filter((statement) => {
      const module = statement.getChild('VariableName');
      return module && source.slice(module.from, module.to) === '__future__';
    });
  return futures.at(-1)?.to ?? 0;
}

export function watched(source: string): Copy {
  const at = endOfFutures(source);
  return {
    source: `${source.slice(0, at)}\n__import__("_watch").run(globals())\n${source.slice(at)}`,
    files: {
      'watched.txt': source,
      '_watch.py': watch,
      '_watch_rewrite.py': rewrite,
      '_watch_values.py': values,
    },
  };
}

// Python's probes. They name no variable, since record.py reads the frame:
//
//   def turn(gears):            @_judge_frame(5)
//       if gears:               def turn(gears):
//           gears.pop()             _judge_at(1)
//                                   if _judge_at(2) and (gears):
//                                       _judge_at(3);gears.pop()

import type { Detail, Probe, Spelling } from '../../instrument/spelling';
import { ownNodes } from '../../instrument/points';
import { around } from '../../instrument/wraps';
import { is, itemsOf } from '../../source/node';
import type { Source } from '../../source/source';
import loader from './record_loader.py' with { type: 'text' };
import shown from './record_shown.py' with { type: 'text' };
import values from './record_values.py' with { type: 'text' };
import runtime from './record.py' with { type: 'text' };

export function pythonProbes(source: Source, detail: Detail): Spelling {
  // `_judge_step` is a built-in, and several times as quick.
  const call = ({ site }: Probe): string => (detail === 'steps' ? '_judge_step()' : `_judge_at(${site})`);
  const atStartOf: Spelling['atStartOf'] = (body, probe) => {
    const indent = source.indentOf(itemsOf(body)[0]);
    return [
      around(body.parts[0], '', indent === undefined ? `${call(probe)};` : `\n${indent}${call(probe)}`),
    ];
  };
  return {
    treatmentOf(definition) {
      const pauses = ownNodes(definition).some(({ text }) => text === 'yield' || text === 'async');
      return pauses || !is(definition.parts.at(-1), 'block') ? 'counted' : 'framed';
    },
    frame: ({ definition, body, entry, end }) => [
      ...(detail === 'steps'
        ? []
        : [around(definition, `@_judge_frame(${end.site})\n${source.indentOf(definition)}`)]),
      ...atStartOf(body, entry),
    ],
    beforeStatement: (statement, probe) => [around(statement, `${call(probe)};`)],
    beforeCondition: (condition, probe) => [around(condition, ` ${call(probe)} and (`, ')')],
    atStartOf,
    // The frame passes the function's end, however it returns.
    atReturn: () => [],
    wraps: [],
    // The program is never reached, but the recipe learns from it what the copy needs.
    copy: () => ({
      source: loader + source.text.replaceAll('from __future__ import', 'import __future__ #'),
      files: { '_judge_record.py': runtime, '_judge_values.py': values, '_judge_shown.py': shown },
    }),
    filesFor: (text) => ({ 'copy.txt': text }),
  };
}

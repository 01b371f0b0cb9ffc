// How a language writes the probes that the plan asks for.

import { type Node, is } from '../source/node';
import { type Wrap, around } from './wraps';

/**
 * How much a copy can tell. Each takes longer to build and to run than the one before:
 * `steps` counts turns of loops and calls, `lines` follows every statement, `points` can show the
 * variables at the sites that are points, and `variables` can show them everywhere.
 */
export type Detail = 'steps' | 'lines' | 'points' | 'variables';

export interface Probe {
  readonly site: number;
  /** The variables that it can show are those in scope at this node. Missing if it can show none. */
  readonly scope?: Node;
}

export interface Frame {
  readonly definition: Node;
  readonly body: Node;
  readonly entry: Probe;
  /** For running off the end of the body. */
  readonly end: Probe;
}

/** For a language in which one build holds many edits. */
export interface Switching {
  /** The function that tells which of a host's edits is on, from 1, or 0. */
  readonly pick: string;
  /** A condition that holds, and compiles only if the two expressions can stand for each other. */
  alike(a: string, b: string): string;
}

/** Of one program, at one detail. */
export interface Spelling {
  /** A function that is only `counted` has no entry or exit, as it may pause. One that is `left` gets no probe. */
  treatmentOf(definition: Node): 'framed' | 'counted' | 'left';
  frame(frame: Frame): Wrap[];
  beforeStatement(statement: Node, probe: Probe): Wrap[];
  beforeCondition(condition: Node, probe: Probe): Wrap[];
  atStartOf(body: Node, probe: Probe): Wrap[];
  /** Once the value is worked out, which the probe shows as `return`. */
  atReturn(statement: Node, probe: Probe, definition: Node): Wrap[];
  /** What else the copy needs. Each is inside any probe of the same node. */
  readonly wraps: readonly Wrap[];
  readonly switching?: Switching;
  /** What to build, from the text with its probes, whose lines it keeps if it is compiled. `sites` is one more than the last site. */
  copy(text: string, sites: number): { source: string; files: Record<string, string>; flags?: string[] };
  /** Where there is no `switching`: the files that give a run its own text. */
  filesFor?(text: string, sourceName: string): Record<string, string>;
}

export function lastPartOf(node: Node): Node {
  return node.parts.at(-1) ?? node;
}

/** For a language with braces. `test` gives an expression that passes the probe, and is true. */
export function withBraces(
  test: (probe: Probe) => string,
  guard = (statement: Node, call: string): Wrap => around(statement, `{if(${call});`, '}'),
): Pick<Spelling, 'beforeStatement' | 'beforeCondition' | 'atStartOf'> {
  const beforeStatement: Spelling['beforeStatement'] = (statement, probe) => [
    is(statement.parent, 'block') ? around(statement, `if(${test(probe)});`) : guard(statement, test(probe)),
  ];
  return {
    beforeStatement,
    beforeCondition: (condition, probe) => [around(condition, `${test(probe)}&&(`, ')')],
    atStartOf: (body, probe) =>
      is(body, 'block') ? [around(body.parts[0], '', `if(${test(probe)});`)] : beforeStatement(body, probe),
  };
}

// The statements at which an output departs from the judge's format.

import { type Expected, linesOf } from '../../checking/output/expected';
import { faultsOfFormat } from '../../checking/output/format-faults';
import type { Site } from '../../instrument/plan';
import { type Node, is, within } from '../../source/node';
import type { Output } from './debug-statements';
import { type Piece, textOf } from './pieces';

/** What a literal does not print as it is written: its quotes, escapes and places for values. */
const NOT_PRINTED = /^\w*["'`]+|["'`]+$|\\.|\$?\{[^}]*\}|%[-\d.]*[a-z]+/;

/** The character to blame. For a separator that is missing, it is the one before. */
function columnOfFault(printed: string, wanted: string): number {
  let column = 0;
  while (column < printed.length && printed[column] === wanted[column]) column++;
  const lacksSeparator = column === wanted.length || (wanted[column] === ' ' && column < printed.length);
  return lacksSeparator ? Math.max(column - 1, 0) : column;
}

function offsetsOfFaults({ pieces, answer }: Output, expected: Expected): number[] {
  const output = textOf(pieces);
  const start = output.search(/\S/);
  const startOfLine = (line: number): number =>
    output
      .slice(start)
      .split('\n', line)
      .reduce((offset, text) => offset + text.length + 1, start);
  const offsets = faultsOfFormat(output, expected).map((fault) => {
    if (!('printed' in fault)) return start;
    const from = 'outputLine' in fault ? startOfLine(fault.outputLine - 1) : output.indexOf(fault.printed);
    return from + columnOfFault(fault.printed, fault.wanted);
  });
  if (offsets.length > 0) return offsets;
  const [printed, wanted] = [linesOf(output), linesOf(answer)];
  const line = printed.findIndex((text, index) => text !== wanted[index]);
  return line < 0 ? [] : [startOfLine(line) + columnOfFault(printed[line], wanted[line] ?? '')];
}

function pieceAt(pieces: readonly Piece[], offset: number): Piece | undefined {
  let end = 0;
  return pieces.find(({ text }) => (end += text.length) > offset);
}

function literalsOf(statement: Node): string[] {
  return within(statement)
    .filter((node) => is(node, 'string') || /^(?:Format|Template)String$/.test(node.rule))
    .flatMap(({ text }) => text.split(NOT_PRINTED).filter(Boolean));
}

/** `out.append(…)` or `out += …`, where `print` names `out`. */
function feeds(statement: Node, print: Node): boolean {
  const buffer = /^(\w+)\s*(?:\+=|\.(?:append|push|add|write|print\w*)\()/.exec(statement.text)?.[1];
  return buffer !== 'System' && within(print).some((node) => is(node, 'name') && node.text === buffer);
}

/** Text that waits in a buffer is printed by another statement than wrote it, which its literals then tell. */
function authorOf({ pieces }: Output, offset: number, ran: readonly Site[]): Node | undefined {
  const print = pieceAt(pieces, offset)?.site?.node;
  if (!print) return undefined;
  const output = textOf(pieces);
  const startOfLine = output.slice(0, offset).lastIndexOf('\n') + 1;
  const nearest = ran
    .filter(({ kind, node }) => kind === 'statement' && (node === print || feeds(node, print)))
    .flatMap(({ node }) => literalsOf(node).map((text) => ({ node, at: output.lastIndexOf(text, offset) })))
    .filter(({ at }) => at >= startOfLine)
    .sort((a, b) => b.at - a.at);
  return nearest.at(0)?.node ?? print;
}

/** `ran` are the sites that the run passed. */
export function misprintingStatements(output: Output, expected: Expected, ran: readonly Site[]): Node[] {
  return offsetsOfFaults(output, expected).flatMap((offset) => authorOf(output, offset, ran) ?? []);
}

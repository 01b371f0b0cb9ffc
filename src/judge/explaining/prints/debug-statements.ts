// The statements that print something besides the answer. They are what is left once the fewest
// statements that print the answer by themselves, in every run, are set aside.

import { times } from '../../../core/arrays';
import { linesOf } from '../../checking/output/expected';
import { type Node, SIMPLE, closest, is, within } from '../../source/node';
import type { Source } from '../../source/source';
import { type Piece, textOf } from './pieces';

/** Every choice among so many is tried. No program has more that print less than its answer. */
const MOST_WRITERS = 10;

export interface Output {
  readonly pieces: readonly Piece[];
  /** What was taken for its answer. */
  readonly answer: string;
}

/** One function may print both the answer and a dump, so a writer is a statement and its caller. */
function writerOf({ site, caller }: Piece): string {
  return `${site?.node.from} ${caller?.node.from}`;
}

const squeezed = (text: string): string => text.replace(/\s/g, '');

function answerWriters(outputs: readonly Output[]): string[] | undefined {
  const printedBy = (writers: readonly string[], { pieces }: Output): string =>
    textOf(pieces.filter((piece) => writers.includes(writerOf(piece))));
  // The latest first, since a dump of the answer comes before the answer.
  const all = [...new Set(outputs.flatMap(({ pieces }) => pieces.map(writerOf).reverse()))];
  const brief = all
    .filter((writer) =>
      outputs.every((output) => squeezed(printedBy([writer], output)).length <= output.answer.length),
    )
    .slice(0, MOST_WRITERS);
  const shortened = outputs.map(({ pieces, answer }) => ({
    pieces: pieces.filter((piece) => brief.includes(writerOf(piece))),
    answer: linesOf(answer).join('\n'),
  }));
  return times(2 ** brief.length, (choice) => brief.filter((_, index) => (choice >> index) & 1))
    .sort((a, b) => a.length - b.length)
    .find((writers) =>
      shortened.every((output) => linesOf(printedBy(writers, output)).join('\n') === output.answer),
    );
}

function doesOnly(outer: Node, statements: ReadonlySet<Node>): boolean {
  return within(outer).every((node) => !is(node, ...SIMPLE) || statements.has(node));
}

/** With the loops and conditions that are there only for such statements. */
function widened(statement: Node, statements: ReadonlySet<Node>, source: Source): Node {
  const outer = closest(statement, 'for', 'each', 'if', 'while', 'do', 'function');
  if (!outer || !is(outer, 'for', 'each', 'if') || !doesOnly(outer, statements)) return statement;
  const hasWork = outer.parts.some((part) => !is(part, 'block', ...SIMPLE) && source.callsOwn(part));
  return hasWork ? statement : widened(outer, statements, source);
}

/** In the order of the text. None if one statement prints both the answer and something else. */
export function debugStatements(outputs: readonly Output[], source: Source): Node[] {
  const answering = answerWriters(outputs);
  if (!answering) return [];
  const isAnswer = (piece: Piece): boolean => answering.includes(writerOf(piece));
  const all = outputs.flatMap(({ pieces }) =>
    // The line end after an answer is not needed, and is no fault.
    pieces.filter(({ text }, index) => text.trim() || index === 0 || !isAnswer(pieces[index - 1])),
  );
  const distinct = [...new Map(all.map((piece) => [writerOf(piece), piece])).values()];
  const needed = new Set(distinct.filter(isAnswer).flatMap(({ site, caller }) => [site?.node, caller?.node]));
  const extra = distinct.filter((piece) => !isAnswer(piece));
  const prints = new Set(extra.flatMap(({ site }) => site?.node ?? []));
  const statements = new Set(
    extra.flatMap(({ site, caller }) => {
      if (!site) return [];
      const isDump = site.routine && (needed.has(site.node) || doesOnly(site.routine.definition, prints));
      const statement = isDump && caller && is(caller.node, 'action') ? caller.node : site.node;
      return needed.has(statement) ? [] : statement;
    }),
  );
  const whole = new Set([...statements].map((statement) => widened(statement, statements, source)));
  return [...whole].sort((a, b) => a.from - b.from);
}

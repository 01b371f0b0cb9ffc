// Decides where a copy records, for every language. Each such place is a site, numbered from 1:
//
//   int f(int n) {              int f(int n) { ①entry
//     while (n < 9)               while (②test && (n < 9))
//       n += g(n);                  ③statement n += g(n);
//     return n;                   ④statement return n ⑤exit;
//   }                           ⑥exit }
//
// A probe comes before what it names, so the state after a statement is that of the next site.

import { LOOPS, type Node, STATEMENTS, calleeOf, is, isCondition, itemsOf, within } from '../source/node';
import { type Source, nameOf } from '../source/source';
import { Points, isCallback } from './points';
import { type Detail, type Probe, type Spelling, lastPartOf } from './spelling';
import type { Wrap } from './wraps';

export interface Routine {
  readonly name: string;
  readonly line: number;
  readonly definition: Node;
}

export interface Site {
  readonly kind: 'entry' | 'statement' | 'test' | 'exit';
  readonly line: number;
  /** The function for an entry or its end, and the `if` or the loop for a test. */
  readonly node: Node;
  /** Missing at the top level. */
  readonly routine?: Routine;
  /** Points are few enough to show the variables of a whole search, and still see each of its boards. */
  readonly isPoint: boolean;
  readonly prints: boolean;
}

export interface Plan {
  /** The first stands for no site. */
  readonly sites: readonly Site[];
  readonly wraps: readonly Wrap[];
}

interface Place {
  /** The function whose statements these are, though it may have no frame. */
  readonly owner: Node;
  readonly routine?: Routine;
  /** How many loops are around it, in its function. */
  readonly loops: number;
}

const PRINTING = /^(?:f?print\w*|pprint|puts|putchar|cout|write\w*|log|newLine|flush|close)$/;

export function bodyOf(loop: Node): Node {
  return is(loop, 'do') ? loop.parts[1] : (loop.parts.find((part) => is(part, 'block')) ?? lastPartOf(loop));
}

/** Not one that a macro hides, that declares a variable, or that the compiler must know to be constant. */
function conditionsOf(node: Node): Node[] {
  const keywords = node.parts.slice(0, 2).map(({ text }) => text);
  if (!['if', 'while', 'for', 'do'].includes(keywords[0]) || keywords[1] === 'constexpr') return [];
  return node.parts
    .flatMap((part) => (part.rule !== 'Condition' ? part : itemsOf(part).length === 1 ? itemsOf(part) : []))
    .filter((part) => isCondition(part) && !is(part, 'declaration', 'boolean', 'number'));
}

function isStatement(node: Node): boolean {
  const { parent } = node;
  const isPlaced =
    is(parent, 'block', 'if', 'labelled') || (parent && is(parent, ...LOOPS) && bodyOf(parent) === node);
  // A docstring and 'use strict' must stay first, and a label must stay on its loop.
  const mustLead =
    (node.parts.length <= 2 && is(node.parts[0], 'string')) || (is(parent, 'labelled') && is(node, ...LOOPS));
  const isJump = /^(?:Throw|Raise|Assert|Delete|Goto|Yield)Statement$/.test(node.rule);
  return Boolean(isPlaced) && !mustLead && (isJump || is(node, ...STATEMENTS, 'declaration'));
}

/** What the parser stumbles on does no harm inside a plain statement whose ends are clear. */
function isReadable(node: Node): boolean {
  if (is(node, 'error') || node.rule === 'Macro') return false;
  if (node.rule === 'PreprocDirective' || node.parts.every(isReadable)) return true;
  const count = (sign: string): number => node.text.split(sign).length;
  const isWhole =
    node.text.indexOf(';') === node.text.length - 1 && count('(') === count(')') && count('{') === count('}');
  return is(node, 'action', 'declaration') && isWhole;
}

class Planner implements Plan {
  readonly sites: Site[];
  readonly wraps: Wrap[] = [];
  private readonly points: Points;

  constructor(
    private readonly source: Source,
    private readonly spelling: Spelling,
    private readonly detail: Detail,
    private readonly blindLines: readonly number[],
  ) {
    const { root } = source;
    this.points = new Points(source);
    this.sites = [{ kind: 'statement', line: 0, node: root, isPoint: false, prints: false }];
    this.visitParts(root, is(root, 'block') ? { owner: root, loops: 0 } : undefined);
    this.wraps.push(...spelling.wraps);
  }

  private probe(kind: Site['kind'], node: Node, scope: Node, { routine }: Place, isPoint: boolean): Probe {
    const { detail, source } = this;
    const line = kind === 'entry' && routine ? routine.line : source.lineOf(scope.from);
    const isPrinting = (inner: Node): boolean => PRINTING.test((calleeOf(inner) ?? inner).text);
    const prints = is(node, 'action') && within(node).some(isPrinting);
    const shows =
      (detail === 'variables' || (detail === 'points' && isPoint)) &&
      !this.blindLines.includes(source.lineOf(scope.from));
    return {
      site: this.sites.push({ kind, line, node, routine, isPoint, prints }) - 1,
      scope: shows ? scope : undefined,
    };
  }

  /** `place` is missing where no statement runs, as among the members of a class. */
  private visitParts(parent: Node, place: Place | undefined): void {
    for (const node of parent.parts) {
      if (is(node, 'function')) this.visitFunction(node, place);
      else if (!place || node.rule === 'ClassBody') this.visitParts(node, undefined);
      else if (!is(node, 'fixed')) this.visitCode(node, place);
    }
  }

  private visitCode(node: Node, place: Place): void {
    const { spelling, points, detail, wraps } = this;
    const isLoop = is(node, ...LOOPS);
    const inside = { ...place, loops: place.loops + Number(isLoop) };
    const isPoint = (): boolean => points.isBefore(node, place.owner, place.loops);
    // An edit may make `if` into `else if`, which nothing may precede. Python has no room before a header.
    const hasHeader =
      is(node, 'if', 'while', 'do', 'labelled') ||
      (!this.source.syntax.hasBraces && within(node).some((part) => is(part, 'block')));
    if (detail !== 'steps' && isStatement(node) && !hasHeader)
      wraps.push(...spelling.beforeStatement(node, this.probe('statement', node, node, place, isPoint())));

    // An edit may make an `if` with no `else` into a loop.
    const isCounted =
      detail !== 'steps' || !node.parts.some(({ text }) => text === 'else' || text === 'elif');
    if (isLoop || (is(node, 'if') && isCounted)) {
      const isTestPoint = isLoop ? points.isAtTurnOf(node, place.owner, inside.loops) : isPoint();
      const tests = conditionsOf(node).flatMap((condition) =>
        spelling.beforeCondition(condition, this.probe('test', node, condition, place, isTestPoint)),
      );
      wraps.push(...tests);
      if (isLoop && tests.length === 0) this.startEachTurn(node, bodyOf(node), place, isTestPoint);
    }
    const { routine, owner } = place;
    if (is(node, 'return') && routine?.definition === owner && detail !== 'steps' && detail !== 'lines')
      wraps.push(
        ...spelling.atReturn(node, this.probe('exit', node, node, place, points.isWatched(owner)), owner),
      );
    this.visitParts(node, inside);
  }

  private startEachTurn(loop: Node, body: Node, place: Place, isPoint: boolean): void {
    const probe = this.probe('test', loop, body, place, isPoint);
    this.sites[probe.site] = { ...this.sites[probe.site], line: this.source.lineOf(loop.from) };
    this.wraps.push(...this.spelling.atStartOf(body, probe));
  }

  private visitFunction(definition: Node, outside: Place | undefined): void {
    const { spelling, source } = this;
    const body = lastPartOf(definition);
    const treatment = isReadable(definition) ? spelling.treatmentOf(definition) : 'left';
    if (treatment === 'left') return;
    const isTurn = outside !== undefined && isCallback(definition);
    let place: Place = { ...outside, owner: definition, loops: isTurn ? outside.loops + 1 : 0 };
    if (treatment === 'framed' && !isTurn) {
      const name = nameOf(definition);
      const line = source.lineOf((name && name.from > definition.from ? name : definition).from);
      place = { ...place, routine: { name: name?.text ?? 'anonymous', line, definition } };
      const isPoint = this.points.isWatched(definition);
      const entry = this.probe('entry', definition, body, place, isPoint);
      const last = is(body, 'block') ? lastPartOf(body) : body;
      this.wraps.push(
        ...spelling.frame({
          definition,
          body,
          entry,
          end: this.probe('exit', definition, last, place, isPoint),
        }),
      );
    } else if (is(body, 'block')) this.startEachTurn(definition, body, place, false);
    this.visitParts(definition, place);
  }
}

/** No probe on one of `blindLines` shows variables. */
export function planFor(
  source: Source,
  spelling: Spelling,
  detail: Detail,
  blindLines: readonly number[],
): Plan {
  return new Planner(source, spelling, detail, blindLines);
}

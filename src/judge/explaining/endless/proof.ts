// Whether some turns of a loop show that it never ends. Equal records alone do not: a record leaves out
// sets, queues and unread input. So each variable that decides must be either wholly in the record and
// come back to its value, or be changed by nothing that ran.

import type { EndlessLoop } from '../../../shared/endless';
import type { Site } from '../../instrument/plan';
import type { RunRecord, Value } from '../../instrument/record';
import { type Node, SIMPLE, around, is, isBinary, itemsOf, operatorOf, within } from '../../source/node';
import type { Source } from '../../source/source';
import { holds } from '../../source/text';
import { EffectFinder } from './effects';
import { type Piece, conditionOf, piecesOf, sliceOf } from './slice';
import type { Turning } from './turns';

/** Collections are recorded up to this side, which holds any board. */
export const SIDE = 32;
const CUTS = [[], [SIDE * SIDE], [SIDE, SIDE], [12, SIDE, SIDE]];
const LONGEST_STRING = 40;
const READERS = ['cin', 'scanf', 'scanf_s', 'getchar', 'fgets', 'stdin', 'sys'];
const SHOWN = { values: 6, turns: 4, characters: 60, lines: 3 };

type Proof = Pick<EndlessLoop, 'kind' | 'period' | 'counter'>;

function levelsOf(value: Value): number {
  return typeof value === 'object' && value ? 1 + Math.max(0, ...value.map(levelsOf)) : 0;
}

function isWhole(value: Value | undefined, cuts = CUTS[levelsOf(value ?? null)]): boolean {
  if (value === undefined || value === null) return false;
  if (typeof value !== 'object') return String(value).length < LONGEST_STRING;
  return value.length < cuts[0] && value.every((item) => isWhole(item, cuts.slice(1)));
}

function conjunctsOf(node: Node | undefined): Node[] {
  if (!node) return [];
  return is(node, 'parentheses') || isBinary(node, '&&', 'and') ? itemsOf(node).flatMap(conjunctsOf) : [node];
}

class Watched {
  private readonly finder: EffectFinder;
  private readonly pieces: readonly Piece[];
  private readonly condition?: Node;

  constructor(
    private readonly source: Source,
    private readonly turning: Turning,
    private readonly stack: readonly Site[],
    sites: readonly Site[],
    private readonly input: string,
  ) {
    this.finder = new EffectFinder(source);
    this.pieces = piecesOf(turning, sites);
    this.condition = conditionOf(turning.loop);
  }

  get finding(): EndlessLoop {
    const { source } = this;
    const { loop, turns } = this.turning;
    const deciding = this.slice();
    const period = this.periodOf(deciding);
    const repeats: Proof | undefined =
      period === 1 ? { kind: 'stuck' } : period ? { kind: 'cycles', period } : undefined;
    // What a `for` goes through has a place of its own, and a macro hides its condition.
    const isPlain = !is(loop, 'each') && ['while', 'for', 'do'].includes(loop.parts[0].text);
    const proof = (isPlain ? (repeats ?? this.runaway()) : undefined) ?? { kind: 'unproved' };
    return {
      ...proof,
      from: source.lineOf(loop.from),
      to: source.lineOf(loop.from + loop.text.trimEnd().length - 1),
      turns: turns.length,
      awaitsInput: (proof === repeats && deciding.some((use) => this.isReader(use))) || undefined,
      values: this.valuesOf(deciding),
      unreached: this.unreached(),
    };
  }

  private slice(excused?: readonly Node[]): Node[] {
    const { loop } = this.turning;
    const isTry = ({ rule }: Node): boolean => rule.startsWith('Try');
    const isAllDeciding =
      [loop, ...this.stack.map(({ node }) => node)].flatMap(around).some(isTry) || within(loop).some(isTry);
    return sliceOf({ loop, pieces: this.pieces, isAllDeciding, excused }, this.finder);
  }

  private historyOf(name: string): (Value | undefined)[] {
    return this.turning.turns.map(({ values }) => values.get(name) ?? values.get(`this.${name}`));
  }

  private writersOf(name: string): Node[] {
    return this.pieces
      .map(({ code }) => code)
      .filter((code) => this.finder.of(code).writes.some(({ text }) => text === name));
  }

  private isReader(use: Node): boolean {
    return (
      READERS.includes(use.text) && !this.source.variables.named(use) && this.writersOf(use.text).length > 0
    );
  }

  private isKnown(use: Node): boolean {
    const { finder, source } = this;
    if ([...new Set(this.historyOf(use.text))].every((value) => isWhole(value))) return true;
    if (this.writersOf(use.text).length > 0) return false;
    const mutated = this.pieces.flatMap(({ code }) => finder.of(code).mutates);
    const isVariable = use.rule === 'this' || source.variables.all.some(({ name }) => name.text === use.text);
    return !isVariable || !mutated.some((other) => finder.isBorrowed(other) || finder.isBorrowed(use));
  }

  /** After how many turns these variables are as they were, all through the window. */
  private periodOf(uses: readonly Node[]): number | undefined {
    if (!uses.every((use) => this.isReader(use) || this.isKnown(use))) return undefined;
    // Reading can move on only once for each character, so among more periods than that one reads nothing.
    const periods = 2 + (uses.some((use) => this.isReader(use)) ? this.input.length : 0);
    const { turns } = this.turning;
    const names = uses.map(({ text }) => text);
    // With the fields of each, as far as they are recorded.
    const keys = [...new Set(turns.flatMap(({ values }) => [...values.keys()]))].filter((key) =>
      key.split('.', key.startsWith('this.') ? 2 : 1).some((part) => names.includes(part)),
    );
    const repeatsAfter = (period: number): boolean =>
      turns
        .slice(period)
        .every(({ values }, turn) => keys.every((key) => values.get(key) === turns[turn].values.get(key)));
    return [...turns.keys()].find(
      (period) => period > 0 && periods * period < turns.length && repeatsAfter(period),
    );
  }

  /** `i < n`, where `i` only falls by steps that repeat, and nothing else that decides reads it. */
  private runaway(): Proof | undefined {
    for (const comparison of conjunctsOf(this.condition).filter((each) =>
      isBinary(each, '<', '<=', '>', '>='),
    ))
      for (const [side, counter] of itemsOf(comparison).entries()) {
        const away = operatorOf(comparison).startsWith('<') === (side === 0) ? -1 : 1;
        const history = this.historyOf(counter.text);
        const movesAway = history.every(
          (value, turn) =>
            typeof value === 'number' && (turn === 0 || away * (value - Number(history[turn - 1])) > 0),
        );
        const steps = this.writersOf(counter.text).map((code) => (is(code, 'action') ? code.parts[0] : code));
        const isStep = (step: Node): boolean =>
          (is(step, 'step') || (is(step, 'assignment') && ['+=', '-='].includes(operatorOf(step)))) &&
          itemsOf(step)[0].text === counter.text;
        if (!movesAway || steps.length === 0 || !steps.every(isStep)) continue;
        if (this.periodOf(this.slice([counter, ...steps.map((step) => itemsOf(step)[0])])))
          return { kind: 'runs-away', counter: counter.text };
      }
    return undefined;
  }

  private valuesOf(deciding: readonly Node[]): EndlessLoop['values'] {
    return [...new Set(deciding.map(({ text }) => text))]
      .flatMap((name) => {
        const history = this.historyOf(name);
        const shown = history.slice(new Set(history).size === 1 ? -1 : -SHOWN.turns);
        const texts = shown.map((value) => (isWhole(value) ? JSON.stringify(value) : ''));
        return texts.every((text) => text && text.length <= SHOWN.characters) ? { name, texts } : [];
      })
      .slice(0, SHOWN.values);
  }

  private unreached(): number[] {
    const { finder, source, condition, pieces } = this;
    const names = condition ? finder.of(condition).reads.map(({ text }) => text) : [];
    const idle = names.filter((name) => this.writersOf(name).length === 0);
    const lines = within(this.turning.loop)
      .filter((node) => is(node, ...SIMPLE) && !pieces.some(({ code }) => holds(code, node)))
      .filter((node) => !condition || node.from > condition.to || is(this.turning.loop, 'do'))
      .filter((node) => finder.of(node).writes.some(({ text }) => idle.includes(text)))
      .map(({ from }) => source.lineOf(from));
    return [...new Set(lines)].slice(0, SHOWN.lines);
  }
}

export function judgeTurns(
  source: Source,
  turning: Turning,
  { stack, sites }: RunRecord,
  input: string,
): EndlessLoop {
  return new Watched(source, turning, stack, sites, input).finding;
}

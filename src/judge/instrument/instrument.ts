// A copy of a program that counts its steps, records on request, and runs as any of many edits.

import type { Source } from '../source/source';
import { Branches, type NamedLines } from './branches';
import type { Edit } from './edit';
import { ORDER_FILE, type Order, writeOrder } from './order';
import { type Plan, planFor } from './plan';
import type { Detail, Spelling } from './spelling';
import { type Wrap, wrapped } from './wraps';

export class Instrumented {
  readonly copy: ReturnType<Spelling['copy']>;
  readonly plan: Plan;
  private readonly branches?: Branches;
  private readonly text: string;

  /** In a compiled language only `edits` can be on, and each needs a host. In another, any edit can. */
  constructor(
    private readonly source: Source,
    private readonly spelling: Spelling,
    detail: Detail,
    edits: readonly Edit[] = [],
    blindLines: readonly number[] = [],
  ) {
    this.plan = planFor(source, spelling, detail, blindLines);
    this.branches = spelling.switching && new Branches(edits, spelling.switching);
    const { wraps, sites } = this.plan;
    this.text = this.textWith([...wraps, ...(this.branches?.wraps(source.text, wraps) ?? [])], []);
    this.copy = spelling.copy(this.text, sites.length);
  }

  /** The edits to do without, if the copy does not compile. */
  blame(lines: NamedLines): Edit[] {
    return this.branches?.blame(this.text, lines) ?? [];
  }

  /** What to write beside the built copy before a run. */
  filesFor(order: Order, sourceName: string): Record<string, string> {
    const { edits = [] } = order;
    return {
      ...this.spelling.filesFor?.(this.textWith(this.plan.wraps, edits), sourceName),
      [ORDER_FILE]: writeOrder(order, this.plan.sites, this.branches?.picks(edits) ?? []),
    };
  }

  private textWith(wraps: readonly Wrap[], edits: readonly Edit[]): string {
    const { text } = this.source;
    return wrapped(text, { from: 0, to: text.length }, wraps, edits);
  }
}

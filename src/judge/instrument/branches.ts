// Puts edits behind switches, for the compiled languages. With two edits of `i < n` and one of
// `sum += i;`, the loop `while (i < n) sum += i;` becomes
//
//   while ((PICK(0) > 0 ? (                  if (PICK(1) > 0) {
//   PICK(0) == 1 ? (i <= n) :                if (PICK(1) == 1) { sum -= i; }
//   PICK(0) == 2 ? (i > n) :                 } else { sum += i; }
//   (i < n)) : (i < n)))
//
// Each edit has lines of its own, between comments that name it, so a compiler's error tells which to drop.

import { type Range, holds } from '../source/text';
import type { Edit } from './edit';
import type { Switching } from './spelling';
import { type Wrap, around, wrapped } from './wraps';

type Host = NonNullable<Edit['host']> & { readonly edits: Edit[] };

export type NamedLines = Readonly<Record<'all' | 'errors', readonly number[]>>;

const MARK = /\/\*(edit|host|end) (\d+) (\d+)\*\//g;

function isSame(a: Range, b: Range): boolean {
  return a.from === b.from && a.to === b.to;
}

export class Branches {
  private readonly hosts: Host[] = [];

  constructor(
    edits: readonly Edit[],
    private readonly switching: Switching,
  ) {
    for (const edit of edits) {
      const { host } = edit;
      const known = host && this.hosts.find((each) => each.kind === host.kind && isSame(each, host));
      if (known) known.edits.push(edit);
      else if (host) this.hosts.push({ ...host, edits: [edit] });
    }
    this.hosts.sort((a, b) => b.kind.localeCompare(a.kind));
  }

  /** Each goes inside the `probes` of its own node, and repeats those within it. */
  wraps(text: string, probes: readonly Wrap[]): Wrap[] {
    return this.hosts.map((host, number) => {
      const [pick, mark] = [`${this.switching.pick}(${number})`, `/*host ${number} 0*/`];
      const inner = probes.filter((wrap) => holds(host, wrap) && !isSame(host, wrap));
      const original = text.slice(host.from, host.to);
      const branches = host.edits.map((edit, index) => {
        const [isOn, changed] = [`${pick} == ${index + 1}`, wrapped(text, host, inner, [edit])];
        const branch =
          host.kind === 'statement'
            ? `if (${isOn}) { ${changed} }`
            : `${isOn} && ${this.switching.alike(wrapped(text, host, [], [edit]), original)} ? (${changed}) :`;
        return `\n/*edit ${number} ${index}*/${branch}/*end ${number} ${index}*/`;
      });
      return host.kind === 'statement'
        ? around(host, `${mark}if (${pick} > 0) {${branches.join('')}\n${mark}} else { `, ` }${mark}`)
        : around(host, `(${mark}${pick} > 0 ? (${branches.join('')}\n${mark}(${original})) : (`, `))${mark}`);
    });
  }

  /** Each edit's host, and its place there from 1. */
  picks(edits: readonly Edit[]): number[] {
    return this.hosts.flatMap((host, number) =>
      host.edits.flatMap((edit, index) => (edits.includes(edit) ? [number, index + 1] : [])),
    );
  }

  /** The edits on the lines that a compiler names, or else all of the hosts beside its errors. */
  blame(copy: string, { all, errors }: NamedLines): Edit[] {
    const [named, near]: Edit[][] = [[], []];
    let open: Edit | undefined;
    for (const [index, line] of copy.split('\n').entries()) {
      let owner = open;
      for (const [, mark, host, place] of line.matchAll(MARK)) {
        const { edits } = this.hosts[Number(host)];
        if (mark === 'host' && errors.includes(index + 1)) near.push(...edits);
        open = mark === 'edit' ? (owner = edits[Number(place)]) : undefined;
      }
      if (owner && all.includes(index + 1)) named.push(owner);
    }
    return named.length > 0 ? named : near;
  }
}

/** In a compiled language, an edit's branch leaves out the switches inside it. */
export function canCombine({ host: a }: Edit, { host: b }: Edit): boolean {
  return !a || !b || a.to <= b.from || b.to <= a.from;
}

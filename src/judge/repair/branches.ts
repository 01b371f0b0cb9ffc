// Puts edits behind switches, for the languages that are written like C. With edits 1 and 2 of
// `i < n` and edit 3 of `sum += i;`, the loop `while (i < n) sum += i;` becomes
//
//   while ((
//   STEP(1, 2) ? (
//   EDIT == 1 ? (i <= n) :
//   EDIT == 2 ? (i > n) :
//   (i < n)) : (i < n)))
//   if (STEP(3, 3)) {
//   if (EDIT == 3) { sum -= i; }
//   } else { sum += i; }
//
// Each edit has lines of its own, so a compiler's error tells which one to drop. STEP asks whether the
// run's edit is in a range, and counts a step: hardly a loop or a function is without a switch.

import type { NamedLines } from '../running/compiler-output';
import type { Edit } from '../instrument/edit';
import type { Switched } from './switch';
import { type Patch } from '../source/text';

/** It holds `EDIT STEPS`. Edit 0 is the program as it is. */
const SWITCH_FILE = 'switch.txt';

export interface Dialect {
  /** What comes before the source. */
  readonly head: string;
  /** The variable that holds the run's edit, and the function that takes a step. */
  readonly edit: string;
  readonly step: string;
  /** A condition that holds, and compiles only if the two expressions can stand for each other. */
  readonly alike: (a: string, b: string) => string;
  /** Changes to the source that let more edits compile. */
  readonly patches: readonly Patch[];
}

type Host = NonNullable<Edit['host']> & { readonly edits: Edit[] };

/** In the source's order, and each before those within it. */
function hostsOf(edits: readonly Edit[]): Host[] {
  const hosts = new Map<string, Host>();
  for (const edit of edits) {
    if (!edit.host) continue;
    const key = `${edit.host.kind} ${edit.host.from} ${edit.host.to}`;
    const host = hosts.get(key) ?? { ...edit.host, edits: [] };
    host.edits.push(edit);
    hosts.set(key, host);
  }
  return [...hosts.values()].sort((a, b) => a.from - b.from || b.to - a.to || b.kind.localeCompare(a.kind));
}

class Writer {
  text = '';
  readonly numbers = new Map<Edit, number>();
  /** By line of the text: the edit that stands there, and the hosts that it is a part of or next to. */
  readonly owners = new Map<number, Edit>();
  readonly neighbours = new Map<number, Set<Host>>();
  private line = 1;
  private done = 0;
  private readonly patches: Patch[];

  constructor(
    private readonly source: string,
    private readonly hosts: Host[],
    private readonly dialect: Dialect,
  ) {
    this.patches = [...dialect.patches].sort((a, b) => a.from - b.from);
    this.write(dialect.head);
    this.copyWithHosts(source.length);
  }

  private write(text: string, owner?: Edit): void {
    const last = this.line + text.split('\n').length - 1;
    for (let line = this.line; owner && line <= last; line++) this.owners.set(line, owner);
    this.text += text;
    this.line = last;
  }

  private copy(end: number): void {
    while (this.patches.length > 0 && this.patches[0].to <= end) {
      const [{ from, to, text }] = this.patches.splice(0, 1);
      this.write(this.source.slice(this.done, from) + text);
      this.done = to;
    }
    this.write(this.source.slice(this.done, end));
    this.done = end;
  }

  private copyWithHosts(end: number): void {
    while (this.hosts.length > 0 && this.hosts[0].from < end) {
      const [host] = this.hosts.splice(0, 1);
      if (host.to > end) continue;
      this.copy(host.from);
      this.writeHost(host);
    }
    this.copy(end);
  }

  private mark(host: Host): void {
    this.neighbours.set(this.line, (this.neighbours.get(this.line) ?? new Set<Host>()).add(host));
  }

  private writeHost(host: Host): void {
    const { source, dialect, numbers } = this;
    const isValue = host.kind === 'expression';
    const original = source.slice(host.from, host.to);
    const step = `${dialect.step}(${numbers.size + 1}, ${numbers.size + host.edits.length})`;
    this.mark(host);
    this.write(isValue ? '(\n' : '\n');
    this.mark(host);
    this.write(isValue ? `${step} ? (` : `if (${step}) {`);
    for (const edit of host.edits) {
      numbers.set(edit, numbers.size + 1);
      const isChosen = `${dialect.edit} == ${numbers.size}`;
      const changed = source.slice(host.from, edit.from) + edit.text + source.slice(edit.to, host.to);
      this.write('\n');
      if (isValue) this.write(`${isChosen} && ${dialect.alike(changed, original)} ? (${changed}) :`, edit);
      else this.write(`if (${isChosen}) { ${changed} }`, edit);
    }
    this.write('\n');
    this.mark(host);
    this.write(isValue ? `(${original})) : (` : '} else { ');
    this.copyWithHosts(host.to);
    this.write(isValue ? '))' : ' }');
    this.mark(host);
  }
}

export function withBranches(source: string, edits: readonly Edit[], dialect: Dialect): Switched {
  const { text, numbers, owners, neighbours } = new Writer(source, hostsOf(edits), dialect);
  return {
    source: text,
    choose: (edit, steps) => ({ [SWITCH_FILE]: `${(edit && numbers.get(edit)) ?? 0} ${steps}\n` }),
    blame({ all, errors }: NamedLines) {
      const named = all.flatMap((line) => owners.get(line) ?? []);
      if (named.length > 0) return named;
      return errors.flatMap((line) => [...(neighbours.get(line) ?? [])].flatMap((host) => host.edits));
    },
  };
}

// What a piece of code may read and change, by name, with all that it calls. In doubt, it does.

import { type Node, argumentsOf, around, calleeOf, closest } from '../../source/node';
import { is, isBinary, isCall, isTarget, itemsOf, operatorOf, receiverOf, within } from '../../source/node';
import { type Source, nameOf } from '../../source/source';
import { holds } from '../../source/text';

export interface Effects {
  readonly reads: readonly Node[];
  readonly writes: readonly Node[];
  /** Those of `writes` that are changed in place, which another name for the same thing would see. */
  readonly mutates: readonly Node[];
  /** It may end the program or throw, or it could not be read. */
  readonly escapes: boolean;
}

/** Library calls that change nothing, and give the same for the same. Any other keeps a state of its own. */
const PURE = new Set(
  (
    'len size length empty isEmpty front back top peek peekFirst peekLast get getFirst getLast at charAt begin end ' +
    'abs max min sum pow floor any all range enumerate zip reversed sorted int str bool list tuple set deque ' +
    'copy deepcopy clone slice substr substring count index indexOf includes contains has equals strlen strcmp ' +
    'memcmp make_pair Number String parseInt'
  ).split(' '),
);
const PRINTS = ['print', 'println', 'printf', 'puts', 'putchar', 'log', 'write'];
const EXITS = ['exit', '_exit', 'quit', 'abort', 'assert', 'longjmp'];
const THROWS = /^(?:Throw|Raise|Assert|Goto|Yield)/;

function isName(node: Node): boolean {
  return is(node, 'name') || node.rule === 'this';
}

/** `a` for `a[i].b`, `*a` and `a.get(i)`; both for `a, b`. */
function rootsOf(node: Node): Node[] {
  if (isName(node)) return [node];
  return (is(node, 'index', 'member', 'call') ? node.parts.slice(0, 1) : node.parts).flatMap(rootsOf);
}

export class EffectFinder {
  private readonly declared: ReadonlySet<Node>;
  private readonly known = new Map<Node, Effects>();

  constructor(private readonly source: Source) {
    this.declared = new Set(source.variables.all.map(({ name }) => name));
  }

  of(code: Node): Effects {
    const effects = this.known.get(code) ?? this.find(code);
    this.known.set(code, effects);
    return effects;
  }

  /** Whether the variable is made anew each time that `code` runs. */
  isLocalTo(code: Node, use: Node): boolean {
    const { variables, nodes } = this.source;
    const variable = variables.all.find(({ name }) => name === use) ?? variables.named(use);
    if (!variable || !holds(code, variable.scope)) return false;
    const isShared = ({ rule, text }: Node): boolean =>
      rule === 'ScopeStatement' && text.split(/[\s,]+/).includes(use.text);
    const isStatic = /\bstatic\b/.test(closest(variable.name, 'declaration')?.text ?? '');
    return !isStatic && !nodes.some((node) => isShared(node) && holds(variable.scope, node));
  }

  /** Whether it may be a second name for something: a parameter, an item, or what was taken from elsewhere. */
  isBorrowed(use: Node): boolean {
    const bindings = this.source.variables.all.filter(({ name }) => name.text === use.text);
    return (
      use.rule === 'this' ||
      bindings.some(
        ({ name, value }) =>
          around(name).some(
            (outer) => is(outer, 'parameters') || /^(?:Reference|Pointer)Decl/.test(outer.rule),
          ) ||
          is(name.parent, 'each') ||
          is(value, 'name', 'index', 'member', 'conditional') ||
          isCall(value, 'get') ||
          this.source.callsOwn(value),
      )
    );
  }

  private definitionsOf(name: Node | undefined): Node[] {
    return this.source.nodes.filter(
      (node) => name && is(node, 'function') && nameOf(node)?.text === name.text,
    );
  }

  private find(code: Node): Effects {
    const own = this.source.functions.map(({ text }) => text);
    const bodies = new Set([code]);
    for (const body of bodies)
      for (const node of within(body))
        if (is(node, 'name', 'property') && own.includes(node.text))
          for (const definition of this.definitionsOf(node)) bodies.add(definition);

    const found = { reads: [] as Node[], writes: [] as Node[], mutates: [] as Node[], escapes: false };
    for (const body of bodies) {
      const nodes = within(body);
      const outlasts = (name: Node): boolean => body === code || !this.isLocalTo(body, name);
      const mutated = nodes.flatMap((node) => this.mutatedBy(node, own));
      const assigned = nodes.filter((node) => isName(node) && (this.declared.has(node) || isTarget(node)));
      found.reads.push(...nodes.filter((node) => isName(node) && outlasts(node)));
      found.writes.push(...[...assigned, ...mutated].filter(outlasts));
      found.mutates.push(...mutated.filter((name) => outlasts(name) || this.isBorrowed(name)));
      found.escapes ||= nodes.some(
        (node) => is(node, 'error') || THROWS.test(node.rule) || isCall(node, ...EXITS),
      );
      // What a function does to its parameters, it does to what it was given.
      const isChanged = (name: Node): boolean => !outlasts(name) && this.isBorrowed(name);
      const byReference = assigned.filter((name) => new RegExp(`&\\s*${name.text}\\b`).test(body.text));
      if ([...mutated, ...byReference].some(isChanged)) found.writes.push(...this.givenIn(code, own));
    }
    return found;
  }

  private givenIn(code: Node, own: readonly string[]): Node[] {
    const { variables, syntax } = this.source;
    return within(code)
      .filter((node) => isCall(node, ...own))
      .flatMap((call) => [receiverOf(call) ?? [], argumentsOf(call)].flat())
      .filter((given) => syntax.hasReferences ?? !variables.isNumber(given))
      .flatMap(rootsOf);
  }

  private mutatedBy(node: Node, own: readonly string[]): Node[] {
    const { variables, syntax } = this.source;
    if (!isName(node) && !is(node, 'token') && isTarget(node)) return rootsOf(node);
    if (node.rule === 'DeleteStatement') return rootsOf(node);
    if (node.rule === 'NamedExpression') return rootsOf(node.parts[0]);
    // `cin >> n`
    if (syntax.hasReferences && isBinary(node, '>>') && !variables.isNumber(node.parts[0]))
      return itemsOf(node).flatMap((part) => within(part).filter(isName));
    const callee = calleeOf(node)?.text;
    if (!callee || own.includes(callee)) return [];
    const receiver = receiverOf(node);
    // C++ has a `copy` that writes, and Java a `set`.
    const isPure = PURE.has(callee) && !(['copy', 'set'].includes(callee) && argumentsOf(node).length > 1);
    if (isPure) return [];
    const holders = rootsOf(node);
    if (PRINTS.includes(callee) || (receiver && holders.some((name) => variables.named(name))))
      return holders;
    const isChangeable = (given: Node): boolean =>
      !variables.isNumber(given) || operatorOf(given) === '&' || callee === 'swap' || callee === 'tie';
    return [...holders, ...argumentsOf(node).filter(isChangeable).flatMap(rootsOf)];
  }
}

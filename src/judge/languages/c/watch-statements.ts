// Puts the macros of watch.h among a function's statements, on the lines that are there:
//
//   void dfs(Board b) {      void dfs(Board b) {__watch_enter(1, 4, "dfs", …b…)
//     if (done) return;        __watch_ran(2)if (done) {__watch_ran(2)__watch_leave(2, …b…)return;}__watch_step(2, …b…)
//     dfs(moved(b));           __watch_ran(3)dfs(moved(b));__watch_step(3, …b…)
//   }                        __watch_leave(4, …b…)}
//
// Nothing is declared among the statements, so no `goto` or `case` comes to jump over a declaration.

import type { SyntaxNode } from '@lezer/common';
import type { Dialect } from './watch-dialects';
import { type Routine, type Routines, isLoop } from './watch-functions';
import { type Source, childrenOf, findAll } from './watch-source';
import { type Variable, variablesOf } from './watch-variables';

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

interface Place {
  readonly routine: Routine;
  readonly isWatched: boolean;
  readonly hasSteps: boolean;
  readonly loops: number;
  /** The innermost last. */
  readonly scope: readonly Variable[];
}

const JUMPS = new Set([
  'ReturnStatement',
  'BreakStatement',
  'ContinueStatement',
  'GotoStatement',
  'ThrowStatement',
]);
const LABELS = new Set(['CaseStatement', 'LabeledStatement']);

const isStatement = (node: SyntaxNode): boolean => node.type.is('Statement') || node.name === 'Declaration';

export class Weaver {
  /** In the order of the text, where several share an offset. */
  readonly changes: Change[] = [];

  constructor(
    private readonly source: Source,
    private readonly routines: Routines,
    private readonly dialect: Dialect,
  ) {}

  /** Every function in `root` that is inside no other. */
  weaveWithin(root: SyntaxNode, scope: readonly Variable[] = []): void {
    if (root.name !== 'FunctionDefinition' && root.name !== 'LambdaExpression') {
      for (const child of childrenOf(root)) this.weaveWithin(child, scope);
      return;
    }
    const routine = this.routines.all.find(({ node }) => node.from === root.from && node.to === root.to);
    if (routine) this.weave(routine, this.capturedBy(root, scope));
  }

  private insert(at: number, text: string): void {
    this.changes.push({ from: at, to: at, text: text && ` ${text}` });
  }

  private capturedBy(lambda: SyntaxNode, scope: readonly Variable[]): Variable[] {
    const captures = childrenOf(lambda.getChild('LambdaCaptureSpecifier')).map((node) =>
      this.source.textOf(node),
    );
    const takesAll = /^\[\s*&\s*[,\]]/.test(this.source.textOf(lambda));
    return scope.filter(
      ({ name, isUncapturable }) =>
        !isUncapturable && (takesAll || captures.includes(name) || captures.includes(`&${name}`)),
    );
  }

  private visible(scope: readonly Variable[], at: number): Variable[] {
    const innermost = new Map(scope.map((variable) => [variable.name, variable]));
    return [...innermost.values()].filter(({ until }) => at < until);
  }

  private shown(scope: readonly Variable[], at: number): string {
    return this.visible(scope, at)
      .map((variable) => this.dialect.show(variable, variable.name))
      .join('');
  }

  private owned(variables: readonly Variable[], at: number): string {
    const code = this.visible(variables, at).map((variable) => this.dialect.own(variable));
    return code.some(Boolean) ? `__watch_note(${code.join('')})` : '';
  }

  private declaredBy(node: SyntaxNode): Variable[] {
    const variables =
      node.name === 'Declaration' || node.name === 'ForRangeLoop' ? variablesOf(this.source, node) : [];
    return variables.filter(({ name, layers }) => !layers.includes('function') || !this.routines.has(name));
  }

  private weave(routine: Routine, captured: readonly Variable[]): void {
    const { node, body, name, parameters } = routine;
    const isWatched = this.routines.isWatched(routine);
    const scope = [...captured, ...parameters];
    const [first, last] = [this.source.lineAt(node.from), this.source.lineAt(body.to - 1)];
    if (name === 'main') this.insert(body.from + 1, '__watch_start();');
    if (isWatched) {
      const entry = `__watch_enter(${first}, ${last}, "${name}", ${this.shown(scope, body.from)})`;
      this.insert(body.from + 1, this.owned(parameters, body.from) + entry);
    }
    const hasSteps = isWatched && this.routines.hasSteps(routine);
    const end = this.sequence(childrenOf(body), { routine, isWatched, hasSteps, loops: 0, scope });
    if (isWatched) this.insert(body.to - 1, `__watch_leave(${last}, ${this.shown(end.scope, body.to)})`);
  }

  private sequence(nodes: readonly SyntaxNode[], start: Place): Place {
    return nodes.reduce((place, node) => {
      if (isStatement(node)) return this.statement(node, place);
      this.weaveWithin(node);
      return place;
    }, start);
  }

  /** Gives the place after it. */
  private statement(node: SyntaxNode, place: Place): Place {
    if (LABELS.has(node.name)) {
      // What a case declares is in scope in the next one, and was never set up there.
      const after = this.sequence(childrenOf(node), place);
      const hidden = after.scope.slice(place.scope.length).map((variable) => ({ ...variable, until: 0 }));
      return { ...place, scope: [...place.scope, ...hidden] };
    }
    if (node.name === 'CompoundStatement') {
      this.sequence(childrenOf(node), place);
      return place;
    }
    const line = this.source.lineAt(node.from);
    this.insert(node.from, `__watch_ran(${line})`);
    const declared = node.name === 'Declaration' ? this.declaredBy(node) : [];
    if (node.name === 'ReturnStatement' && place.isWatched) this.leave(node, place, line);
    else this.parts(node, place, declared);

    const scope = [...place.scope, ...declared];
    if (place.isWatched) this.insert(node.to, this.owned(declared, node.to));
    if (this.isStep(node, place))
      this.insert(node.to, `__watch_step(${line}, ${this.shown(scope, node.to)})`);
    return { ...place, scope };
  }

  private isStep(node: SyntaxNode, { hasSteps, loops, routine }: Place): boolean {
    if (!hasSteps || JUMPS.has(node.name) || loops > 2) return false;
    return loops < 2 || isLoop(node) || this.routines.calledIn(node, routine).length > 0;
  }

  /** The bodies of a statement, and the lambdas in the rest of it. */
  private parts(node: SyntaxNode, place: Place, declared: readonly Variable[]): void {
    const children = childrenOf(node);
    const heads = [node, ...children.filter(({ name }) => name === 'ConditionClause')].flatMap((head) =>
      head.getChildren('Declaration'),
    );
    const own = [...heads, ...(isLoop(node) ? [node] : [])].flatMap((head) => this.declaredBy(head));
    const inside = { ...place, loops: place.loops + Number(isLoop(node)), scope: [...place.scope, ...own] };
    // A name means the new variable even in its own initialiser.
    const outer = place.scope.filter(
      ({ name }) => ![...declared, ...own].some((variable) => variable.name === name),
    );
    for (const child of children) {
      if (!child.type.is('Statement')) this.weaveWithin(child, outer);
      else if (child.name === 'CompoundStatement') this.statement(child, inside);
      else if (!this.source.looseEnds.has(child.to)) {
        this.insert(child.from, '{');
        this.statement(child, inside);
        this.insert(child.to, '}');
      }
    }
  }

  /** The point follows the calls that the result is made of, so the result is held for a moment. */
  private leave(node: SyntaxNode, { routine, scope }: Place, line: number): void {
    const [keyword, value] = childrenOf(node).filter(({ name }) => name !== ';') as [SyntaxNode, SyntaxNode?];
    const point = (result?: Variable): string =>
      `__watch_leave(${line}, ${this.shown(scope, node.from)}${result ? this.dialect.show(result, 'return') : ''})`;
    const hasCall = findAll(node, ({ name }) => name === 'CallExpression', 'LambdaExpression').length > 0;
    if (!value || !hasCall || routine.returns === 'unknown' || value.name === 'InitializerList') {
      const result = this.visible(scope, node.from).find(({ name }) => name === this.source.textOf(value));
      const callsOwn = this.routines.calledIn(node, routine).length > 0;
      this.insert(node.from, callsOwn ? `__watch_leave_later(${line})` : point(result));
      this.weaveWithin(node, scope);
      return;
    }
    const holder = { nothing: '', value: '__watch_keep', reference: '__watch_keep_reference' }[
      routine.returns
    ];
    this.changes.push({ from: keyword.from, to: keyword.to, text: `{${holder}(` });
    this.weaveWithin(value, scope);
    const text = holder
      ? `);${point(routine.result)}return ${routine.result.name};}`
      : `);${point()}return;}`;
    this.changes.push({ from: node.to - 1, to: node.to, text });
  }
}

// Puts into a Java or JavaScript source, within its lines, the calls that write a trace:
//
//   int[] f(int[] a) {     int[] f(int[] a) {int $depth=W.enter(1,"f",…);try{
//     for (…) g(a);          W.line(2);for (…) {W.line(2);g(a);W.step($depth,2,…);}W.step($depth,2,…);
//     return a;              W.line(3);{int[] $result=( a);W.leave($depth,3,$result,…);return $result;}
//   }                      }finally{W.unwind($depth,4);}}
//
// A point is written only while its call is the innermost, so none comes after its function's exit.

import type { SyntaxNode } from '@lezer/common';
import { type Dialect, type Routine, childrenOf, isLoop } from './dialect';
import { type Plan, planFor } from './plan';

const DEPTH = '$watchedDepth';
const RESULT = '$watchedResult';
const STATEMENT = /Statement$|^(?:Local)?VariableDeclaration$|^ExportDeclaration$/;
const JUMP = /^(?:Return|Break|Continue|Throw|Yield)Statement$/;
const LIST = /^(?:Script|Block|ConstructorBody|SwitchBlock|SwitchBody)$/;
const CASE_LABEL = /^(?:Switch|Case|Default)Label$/;

interface Place {
  readonly names: readonly string[];
  readonly loops: number;
  /** The depth of the call that a step here belongs to. Missing where there are no steps. */
  readonly stepDepth?: string;
  /** The watched function that a `return` here leaves. */
  readonly routine?: Routine;
}

/** A label's loop, a loop's variable, what is exported and a case's value may not be wrapped. */
function holdsBareStatement({ name, parent }: SyntaxNode): boolean {
  if (name === 'SwitchRule') return parent?.parent?.name === 'SwitchExpression';
  return name === 'LabeledStatement' || name === 'ForSpec' || name === 'ExportDeclaration';
}

class Prober {
  private text = '';
  private copied = 0;
  private readonly lineStarts = [0];
  private readonly plan: Plan;

  constructor(private readonly dialect: Dialect) {
    this.plan = planFor(dialect);
    for (const { index, 0: ending } of dialect.source.matchAll(/\r\n?|\n/g))
      this.lineStarts.push(index + ending.length);
  }

  probed(header: string): string {
    const { root, source } = this.dialect;
    const first = childrenOf(root).find((node) => !this.dialect.mustLead(node));
    if (first && header) this.put(this.start(first), header);
    this.visitChildren(root, { names: this.dialect.inheritedBy(root), loops: 0, stepDepth: '0' });
    this.put(source.length, this.dialect.after(root));
    return this.text;
  }

  /** Places are reached in the source's order. */
  private put(at: number, addition: string): void {
    this.text += this.dialect.source.slice(this.copied, at) + addition;
    this.copied = Math.max(this.copied, at);
  }

  private start(node: SyntaxNode): number {
    return this.dialect.range(node)[0];
  }

  /** A statement with no semicolon may reach past a comment. */
  private end(node: SyntaxNode): number {
    const last = childrenOf(node).at(-1);
    return last && node.lastChild?.type.isSkipped ? this.end(last) : this.dialect.range(node)[1];
  }

  private lineAt(offset: number): number {
    return this.lineStarts.filter((start) => start <= offset).length;
  }

  private point(method: string, leading: readonly (string | number)[], names: readonly string[]): string {
    const { dialect } = this;
    return `${dialect.watch}.${method}(${leading.join()},${dialect.variables([...new Set(names)])});`;
  }

  private visit(node: SyntaxNode, place: Place): void {
    const routine = this.dialect.routineAt(node);
    if (routine) this.visitRoutine(node, routine, place);
    else this.visitChildren(node, place);
    const addition = this.dialect.after(node);
    if (addition) this.put(this.end(node), addition);
  }

  private visitChildren(parent: SyntaxNode, place: Place, children = childrenOf(parent)): void {
    const loops = place.loops + Number(isLoop(parent) && parent.name !== 'LabeledStatement');
    const isBare = holdsBareStatement(parent);
    // A case of an expression must not seem able to run off its end, and an initializer is no call.
    const stepDepth =
      parent.name === 'SwitchExpression' || parent.name === 'ClassBody' ? undefined : place.stepDepth;
    let { names } = place;
    for (const child of children) {
      if (CASE_LABEL.test(child.name)) names = place.names;
      const here = { ...place, names, loops, stepDepth };
      if (STATEMENT.test(child.name) && !isBare && !this.dialect.mustLead(child))
        this.visitStatement(child, here, !LIST.test(parent.name));
      else this.visit(child, here);
      names = [...names, ...this.dialect.declaredBy(child)];
    }
  }

  private visitStatement(node: SyntaxNode, place: Place, needsBraces: boolean): void {
    const { dialect } = this;
    const { names, loops, stepDepth, routine } = place;
    const line = this.lineAt(this.start(node));
    const isStep =
      stepDepth !== undefined &&
      !JUMP.test(node.name) &&
      (loops <= 1 || (loops === 2 && (isLoop(node) || this.plan.callsOwnFunction(node))));
    const guard = isStep ? dialect.guard(node) : undefined;

    this.put(this.start(node), `${needsBraces ? '{' : ''}${dialect.watch}.line(${line});`);
    if (dialect.endsProgram(node)) {
      if (routine) this.text += this.point('leave', [DEPTH, line, 'null'], names);
      this.text += `${dialect.watch}.beforeExit(${line});`;
    }
    this.text += guard?.[0] ?? '';
    if (routine && node.name === 'ReturnStatement') this.visitReturn(node, place, routine);
    else this.visit(node, place);
    if (guard && stepDepth)
      this.put(
        this.end(node),
        guard[1] + this.point('step', [stepDepth, line], [...names, ...dialect.declaredBy(node)]),
      );
    if (needsBraces) this.put(this.end(node), '}');
  }

  private visitReturn(node: SyntaxNode, place: Place, routine: Routine): void {
    const [keyword, value] = childrenOf(node).filter(({ name }) => name !== ';') as [SyntaxNode, SyntaxNode?];
    const line = this.lineAt(this.start(node));
    if (value) {
      this.put(this.start(keyword), '');
      this.copied = this.end(keyword);
      this.visitResult(value, line, place, routine);
      this.put(this.end(node), '}');
    } else {
      this.text += this.point('leave', [DEPTH, line, 'null'], place.names);
    }
  }

  /** Leaves a brace open. */
  private visitResult(value: SyntaxNode, line: number, place: Place, routine: Routine): void {
    this.text += `{${this.dialect.resultType(routine)} ${RESULT}=(`;
    this.visit(value, place);
    this.put(this.end(value), `);${this.point('leave', [DEPTH, line, RESULT], place.names)}return ${RESULT}`);
  }

  private visitRoutine(node: SyntaxNode, routine: Routine, around: Place): void {
    const { dialect, plan } = this;
    const { kind, body } = routine;
    const parameters = childrenOf(node).flatMap((child) => dialect.declaredBy(child));
    const names = [...(kind === 'loop' ? around.names : []), ...dialect.inheritedBy(node), ...parameters];
    if (kind === 'loop') this.visit(body, { names, loops: around.loops + 1, stepDepth: around.stepDepth });
    else if (kind === 'call' && plan.isWatched(routine))
      this.visitWatched(routine, {
        names,
        loops: 0,
        routine,
        stepDepth: plan.hasSteps(routine) ? DEPTH : undefined,
      });
    else this.visit(body, { names, loops: 0, stepDepth: kind === 'script' ? '0' : undefined });
  }

  private visitWatched(routine: Routine, place: Place): void {
    const { dialect } = this;
    const { name, head, body } = routine;
    const entry = this.point(
      'enter',
      [this.lineAt(this.start(head)), JSON.stringify(name || 'anonymous')],
      place.names,
    );
    const opening = `${dialect.depthType} ${DEPTH}=${entry}try{if(true){`;
    const lastLine = this.lineAt(this.end(body) - 1);
    const closing = `}${dialect.deadEnd(routine) ?? ''}}finally{${dialect.watch}.unwind(${DEPTH},${lastLine});}`;
    if (!LIST.test(body.name)) {
      const line = this.lineAt(this.start(body));
      this.put(this.start(body), `{${opening}${dialect.watch}.line(${line});`);
      this.visitResult(body, line, place, routine);
      this.text += `}${closing}}`;
      return;
    }

    const [brace, ...rest] = childrenOf(body).slice(0, -1);
    const leading = rest.filter((statement) => dialect.mustLead(statement));
    const statements = rest.slice(leading.length);
    this.put(this.end(leading.at(-1) ?? brace), `;${opening}`);
    const last = statements.at(-1);
    const runsOff = dialect.deadEnd(routine) === undefined && !JUMP.test(last?.name ?? '');
    const declared = (some: SyntaxNode[]): string[] => [
      ...place.names,
      ...some.flatMap((one) => dialect.declaredBy(one)),
    ];
    const [before, after] = (runsOff && last && dialect.guard(last)) || ['', ';'];
    const earlier = statements.slice(0, -1);
    this.visitChildren(body, place, earlier);
    if (last) {
      this.put(this.start(last), before);
      this.visitChildren(body, { ...place, names: declared(earlier) }, [last]);
    }
    const exit = runsOff ? after + this.point('leave', [DEPTH, lastLine, 'null'], declared(statements)) : '';
    this.put(this.end(body) - 1, exit + closing);
  }
}

/** `header` goes before the first statement. */
export function withProbes(dialect: Dialect, header = ''): string {
  return new Prober(dialect).probed(header);
}

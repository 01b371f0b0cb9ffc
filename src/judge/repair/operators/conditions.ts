// A test with a part too many or too few, and a statement that lacks its test.

import { because, replace, type Change, type Editable } from '../editable';
import {
  around,
  closest,
  CONNECTIVES,
  is,
  isBinary,
  isCondition,
  itemsOf,
  LOOPS,
  operatorOf,
  tight,
  within,
  type Node,
} from '../../source/node';

const MOST_TESTS = 5;

function termsOf(test: Node): Node[] {
  return isBinary(test, ...CONNECTIVES) ? itemsOf(test).flatMap(termsOf) : [test];
}

/** Whether it means the same at another place, and can be worked out twice. */
export function canMove(node: Node, place: Node, { variables }: Editable): boolean {
  const visible = new Set(variables.at(place).map(({ name }) => name.text));
  return within(node).every((inner) => !variables.named(inner) || visible.has(inner.text));
}

function negated(test: Node, { syntax }: Editable): string {
  return is(test, 'unary') && ['!', 'not'].includes(operatorOf(test))
    ? test.parts[1].text
    : syntax.not + tight(test);
}

/** What may be missing at a place: a cell is not empty, a mark is not set, an index is in range, or a test made nearby. */
function testsFor(subject: Node, program: Editable): string[] {
  const { variables, syntax } = program;
  const tests: string[] = [];
  const cells = within(subject).filter(
    (node) => is(node, 'index') && !within(node).some((inner) => is(inner, 'step')),
  );
  for (const cell of cells.filter((node) => variables.isNumber(node)).slice(0, 2)) {
    tests.push(`${cell.text} ${syntax.differs} 0`);
    const indices = cell.text.slice(cell.text.indexOf('['));
    const rank = is(cell.parts[0], 'index') ? 2 : 1;
    for (const marks of variables.at(subject))
      if (marks.element === 'boolean' && marks.rank === rank)
        tests.push(syntax.not + marks.name.text + indices);
  }
  for (const flag of variables.at(subject))
    if (flag.type === 'boolean' || flag.type === 'bool')
      tests.push(syntax.not + flag.name.text, flag.name.text);
  for (const name of within(subject).filter((node) => is(node, 'name') && variables.isNumber(node)))
    if (!is(name.parent, 'index') && !variables.named(name)?.isConstant && isBinary(name.parent, '==', '==='))
      tests.push(`${name.text} ${syntax.differs} 0`);
  const scope = closest(subject, 'function');
  const own = [subject, ...around(subject).flatMap(({ parts }) => parts.slice(0, 2))].flatMap((node) =>
    within(node).map(({ text }) => text),
  );
  const nearby = program.conditions
    .filter((test) => closest(test, 'function') === scope && !is(test.parent, 'for'))
    .sort((a, b) => Math.abs(a.from - subject.from) - Math.abs(b.from - subject.from))
    .flatMap(termsOf)
    .filter(
      (term) =>
        !is(term, 'boolean', 'number', 'conditional') &&
        !own.includes(term.text) &&
        canMove(term, subject, program),
    )
    .filter((term) => !within(term).some((node) => is(node, 'step', 'assignment')));
  return [...new Set([...tests, ...nearby.map(({ text }) => text)])]
    .filter((test) => !own.includes(test))
    .slice(0, MOST_TESTS);
}

export function* terms(program: Editable): Iterable<Change> {
  const { syntax } = program;
  for (const node of program.all('binary')) {
    if (!isBinary(node, ...CONNECTIVES)) continue;
    const [left, , right] = node.parts;
    yield* [
      because('extra-test', replace(node, left.text, 3)),
      because('extra-test', replace(node, right.text, 3)),
    ];
    if (isBinary(left, '&&', 'and') && isBinary(node, '||', 'or'))
      yield because(
        'precedence',
        replace(
          node,
          `${left.parts[0].text} ${syntax.and} (${left.parts[2].text} ${syntax.or} ${right.text})`,
          3,
        ),
      );
    if (isBinary(right, '&&', 'and'))
      yield because(
        'precedence',
        replace(
          node,
          `(${left.text} ${syntax.or} ${right.parts[0].text}) ${syntax.and} ${right.parts[2].text}`,
          3,
        ),
      );
    if (within(left).some((inner) => is(inner, 'index')))
      yield because('order', replace(node, `${right.text} ${operatorOf(node)} ${left.text}`, 4));
  }
  for (const test of program.conditions) {
    for (const term of termsOf(test))
      if (is(term, 'name', 'index', 'call', 'member', 'parentheses'))
        yield because('condition', replace(term, negated(term, program), 2));
    if (is(test.parent, 'for') || is(test, 'boolean', 'number')) continue;
    const text =
      isBinary(test, '||', 'or') || is(test, 'conditional', 'assignment') ? `(${test.text})` : test.text;
    for (const [rank, extra] of testsFor(test, program).entries())
      yield replace(test, `${text} ${syntax.and} ${extra}`, rank < 2 ? 4 : 5);
    for (const cell of within(test).filter((node) => is(node, 'index'))) {
      const index = cell.parts[2];
      if (!isBinary(index, '+', '-') || index.parts[2].text !== '1') continue;
      const length = program.syntax.idioms.length(cell.parts[0], program.variables);
      if (operatorOf(index) === '-')
        yield replace(test, `${index.parts[0].text} > 0 ${syntax.and} ${text}`, 4);
      else if (length) yield replace(test, `${index.text} < ${length} ${syntax.and} ${text}`, 4);
    }
  }
  for (const node of program.all('assignment'))
    if (node.parts[1].text === '=' && (isCondition(node) || isBinary(node.parent, ...CONNECTIVES)))
      yield because('assigns-or-compares', replace(node.parts[1], syntax.equals, 1));
  for (const node of program.all('binary'))
    if (is(node.parent, 'action') && isBinary(node, '==', '==='))
      yield because('assigns-or-compares', replace(node.parts[1], '=', 1));
}

export function* guards(program: Editable): Iterable<Change> {
  const { syntax } = program;
  for (const statement of program.all('action')) {
    if (!is(closest(statement, ...LOOPS, 'function'), ...LOOPS) || !is(statement.parent, 'block')) continue;
    const isAlone =
      program.indentOf(statement) !== undefined && statement.parent?.parts.every((part) => part.text !== ';');
    if (!syntax.hasBraces && !isAlone) continue;
    for (const [rank, test] of testsFor(statement, program).slice(0, 3).entries())
      yield replace(
        statement,
        syntax.hasBraces ? `if (${test}) ${statement.text}` : `if ${test}: ${statement.text}`,
        rank ? 6 : 5,
      );
  }
}

// One operator, keyword or literal in the place of another.

import { because, exchange, replace, type Change, type Editable } from '../editable';
import {
  around,
  closest,
  COMPARISONS,
  is,
  isBinary,
  isCall,
  isCondition,
  isTarget,
  itemsOf,
  LOOPS,
  sibling,
  tight,
  within,
  type Node,
} from '../../source/node';

/** The likeliest first. `/` stands for the language's division of whole numbers. */
const OTHER_OPERATORS: Record<string, string> = {
  '<': '<= > != >= ==',
  '<=': '< >= == >',
  '>': '>= < != <= ==',
  '>=': '> <= == <',
  '==': '!= >= <= > <',
  '!=': '== < >',
  '+': '- *',
  '-': '+',
  '*': '+ / <<',
  '/': '* %',
  '%': '/',
  '<<': '>> *',
  '>>': '<<',
  '&': '|',
  '|': '& ^',
  '^': '| & <<',
  '=': '+= -= *=',
  '+=': '-= = *=',
  '-=': '+= =',
  '*=': '+= = <<=',
  '<<=': '>>= *=',
  '>>=': '<<=',
  '|=': '= &= ^=',
  '&=': '|=',
  '^=': '|=',
};
const OPPOSITES = ['&& ||', 'and or', '++ --', 'true false', 'True False', 'break continue'].map((pair) =>
  pair.split(' '),
);

export function oppositeOf(text: string): string | undefined {
  return OPPOSITES.find((pair) => pair.includes(text))?.find((word) => word !== text);
}

export function* operators(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  const spelled: Record<string, string> = {
    '==': syntax.equals,
    '!=': syntax.differs,
    '/': syntax.divide,
  };
  for (const node of program.all('binary', 'assignment')) {
    if (node.parts.length !== 3) continue;
    const [left, operator, right] = node.parts;
    const opposite = oppositeOf(operator.text);
    if (opposite) yield because('condition', replace(operator, opposite, 1));
    const key = Object.keys(spelled).find((plain) => spelled[plain] === operator.text) ?? operator.text;
    const isComparison = COMPARISONS.includes(key);
    const isEquality = key === '==' || key === '!=';
    const isNumeric = variables.isNumber(left) || (isComparison && variables.isNumber(right));
    if (key === '=' && (!isNumeric || is(right, 'number') || variables.named(left)?.name === left)) continue;
    if (!isNumeric && !isComparison && (syntax.isTyped ? /<<|>>|^\+/.test(key) : is(left, 'list', 'string')))
      continue;
    const others =
      OTHER_OPERATORS[key]?.split(' ').filter((other) => other !== '*' || right.text !== '1') ?? [];
    // Among powers of two `<` for `<=` does what another exponent does, and the exponent is what was meant.
    const isScaled = isComparison && within(node).some((inner) => isBinary(inner, '<<', '>>', '**', '*'));
    for (const [rank, other] of others.slice(0, isEquality && !isNumeric ? 1 : undefined).entries()) {
      const cost = key === '=' || isScaled ? 3 + rank : Math.min(1 + rank, 4);
      const code = !isComparison ? 'operator' : !isEquality && rank === 0 ? 'boundary' : 'condition';
      yield because(code, replace(operator, spelled[other] ?? other, cost));
    }
    if (isBinary(node, '-', '<<', '**') && isNumeric) yield because('order', exchange(node, left, right, 3));
    // A bound on what the moves that are left can make doubles with each.
    if (
      isBinary(node, '*') &&
      isNumeric &&
      !is(right, 'number') &&
      !program.turnsGears &&
      around(node).some(isCondition)
    )
      yield replace(operator, '<<', 1);
    const meant = syntax.falseFriends?.[operator.text];
    if (meant) yield because('false-friend', replace(operator, meant, 1), operator);
  }
  for (const step of program.all('step')) {
    const [operand] = itemsOf(step);
    const sign = step.parts.some(({ text }) => text === '++') ? '++' : '--';
    const isPrefix = step.parts[0] !== operand;
    yield because(
      'step',
      replace(step.parts[isPrefix ? 0 : 1], sign === '++' ? '--' : '++', is(step.parent, 'for') ? 4 : 2),
    );
    if (is(step.parent, 'action', 'for') || step.parent?.rule.match(/^(?:Comma|Sequence)/)) {
      if (is(step.parent, 'action')) yield because('step', replace(step, `${operand.text} ${sign[0]}= 2`, 3));
      continue;
    }
    yield because('step', replace(step, isPrefix ? operand.text + sign : sign + operand.text, 1));
    yield because('step', replace(step, operand.text, 2));
    if (is(step.parent, 'arguments')) yield because('step', replace(step, `${operand.text} ${sign[0]} 1`, 1));
  }
}

export function* keywords(program: Editable): Iterable<Change> {
  for (const node of program.all('boolean')) {
    const opposite = oppositeOf(node.text);
    if (opposite && !is(node.parent?.parent, 'while')) yield because('value', replace(node, opposite, 2));
  }
  for (const jump of program.all('jump', 'return')) {
    if (!closest(jump, ...LOOPS, 'function') || is(closest(jump, ...LOOPS, 'function'), 'function')) continue;
    const [keyword] = jump.parts;
    const isBare = itemsOf(jump).length === 0;
    if (!isBare && is(jump, 'jump')) continue;
    if (keyword.text === 'break' && is(closest(jump, ...LOOPS, 'switch'), 'switch')) continue;
    const end = jump.text.endsWith(';') ? ';' : '';
    for (const word of ['continue', 'break']) yield replace(jump, word + end, isBare ? 2 : 4);
  }
  for (const node of program.all('if', 'while')) {
    const [keyword] = node.parts;
    const branches = node.parts.filter((part) => is(part, 'token') && ['else', 'elif'].includes(part.text));
    const leaves = within(node).some((part) => is(part, 'jump') || (is(node, 'if') && is(part, 'return')));
    if (!branches.length && !leaves)
      yield because(
        is(node, 'if') ? 'only-once' : 'repeats',
        replace(keyword, is(node, 'if') ? 'while' : 'if', 2),
      );
    for (const branch of branches) yield* detached(node, branch);
    const before = sibling(node, -1);
    if (is(node, 'if') && before && is(node.parent, 'block') && endsWithoutElse(before))
      yield {
        ...replace(keyword, program.syntax.hasBraces ? 'else if' : 'elif', 2),
        subject: holder(node),
        code: 'both-branches',
      };
  }
}

/** The statement that holds a node's block, for a change that joins the node to its neighbour. */
function holder(node: Node): Node | undefined {
  return is(node.parent?.parent, 'function', 'block', 'switch') ? undefined : node.parent?.parent;
}

function endsWithoutElse(node: Node): boolean {
  if (!is(node, 'if')) return false;
  return (
    !node.parts.some(({ text }) => text === 'else') || endsWithoutElse(node.parts[node.parts.length - 1])
  );
}

/** `else if` as `if`. */
function* detached(chain: Node, branch: Node): Iterable<Change> {
  if (branch.text === 'elif') yield because('one-branch', replace(branch, 'if', 2));
  const next = sibling(branch, 1);
  let first = chain;
  while (first.parent?.kind === 'if' && sibling(first, -1)?.text === 'else') first = first.parent;
  if (next?.kind === 'if' && is(first.parent, 'block'))
    yield { from: branch.from, to: next.from, text: '', cost: 2, subject: first, code: 'one-branch' };
}

export function* signs(program: Editable): Iterable<Change> {
  for (const node of program.all('unary')) {
    const [sign, operand] = node.parts;
    if (['-', '!', 'not', '~'].includes(sign.text))
      yield because(sign.text === '-' ? 'sign' : 'operator', replace(node, operand.text, 2));
    if (sign.text === '~' || (sign.text === '!' && program.variables.isNumber(operand)))
      yield because('false-friend', replace(sign, '-', 2), sign);
  }
  for (const node of program.all('name', 'index', 'member', 'number')) {
    const { parent } = node;
    const isPassed = is(parent, 'arguments', 'list') && !isCall(parent?.parent, 'range', 'print', 'printf');
    const isValue =
      isPassed || sibling(node, -1)?.text === '=' || (isBinary(parent, '==', '===') && !sibling(node, 1));
    if (!isValue || isTarget(node) || !program.variables.isNumber(node)) continue;
    if (!is(node, 'number') || node.text === '1') yield replace(node, `-${tight(node)}`, isPassed ? 2 : 3);
  }
}

/** A tooth read as text: `'0'` for `'1'`, and a number for either. */
export function* digits(program: Editable): Iterable<Change> {
  const { syntax } = program;
  for (const node of program.all('string', 'number')) {
    if (!isBinary(node.parent, '==', '!=', '===', '!==') && !isCall(node.parent?.parent, 'equals', 'count'))
      continue;
    if (is(node, 'number')) {
      const other = node.parent && itemsOf(node.parent).find((item) => item !== node);
      if (program.turnsGears && ['0', '1'].includes(node.text) && is(other, 'index', 'call'))
        yield replace(node, `'${node.text}'`, 2);
    } else if (/^.[01].$/.test(node.text)) {
      yield because(
        'value',
        replace(
          node,
          node.text.replace(/[01]/, (digit) => String(1 - Number(digit))),
          1,
        ),
      );
      if (!syntax.isTyped || node.text.startsWith("'")) yield replace(node, node.text[1], 2);
    }
  }
}

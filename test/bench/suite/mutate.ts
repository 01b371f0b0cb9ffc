// Every program that is one small edit away from a right one in styles/.
import fs from 'node:fs';
import ts from 'typescript';

const OPERATORS = {
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<='],
  '===': ['!==', '<=', '>='],
  '!==': ['===', '<', '>'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '<<': ['*', '>>'],
  '&&': ['||'],
  '||': ['&&'],
  '*=': ['+=', '='],
  '+=': ['=', '*='],
  '=': ['+='],
};
const WORDS = { true: 'false', 'break;': 'continue;', 'continue;': 'break;' };

function descendants(node) {
  const all = [node];
  node.forEachChild((child) => void all.push(...descendants(child)));
  return all;
}

/** The variables that `node` can see and that are never indexed or called, so that one may stand for another. */
function plainNames(node, source) {
  const scopeOf = (declared) =>
    ts.findAncestor(
      declared,
      (up) => ts.isBlock(up) || ts.isIterationStatement(up, false) || ts.isFunctionLike(up),
    );
  const names = descendants(node.getSourceFile())
    .filter((each) => ts.isVariableDeclaration(each) || ts.isParameter(each) || ts.isBindingElement(each))
    .filter((each) => ts.isIdentifier(each.name) && each.end <= node.pos && node.end <= scopeOf(each).end)
    .map(({ name }) => name.text);
  return [...new Set(names)].filter((name) => !new RegExp(`\\b${name}[[.(]|of ${name}`).test(source));
}

const isAssigned = ({ parent, end }) =>
  ts.isPostfixUnaryExpression(parent) ||
  (parent.left?.end === end && /^[+*]?=$/.test(parent.operatorToken.getText()));

/** The texts that may replace a node. */
function editsOf(node, source) {
  const text = node.getText();
  const edits = Object.hasOwn(WORDS, text) ? [WORDS[text]] : [];
  if (ts.isBinaryExpression(node)) {
    const [left, operator, right] = [node.left, node.operatorToken, node.right].map((part) => part.getText());
    edits.push(...(OPERATORS[operator] ?? []).map((other) => `${left} ${other} ${right}`));
    if (['&&', '||'].includes(operator)) edits.push(left, right);
    if (operator === '%') edits.push(left);
  }
  if (ts.isNumericLiteral(node)) edits.push(`${Number(text) + 1}`, `(${Number(text) - 1})`);
  if (ts.isPrefixUnaryExpression(node)) edits.push(node.operand.getText());
  if (ts.isPostfixUnaryExpression(node) && ts.isElementAccessExpression(node.parent))
    edits.push(`${text.slice(-2)}${node.operand.getText()}`);
  if (ts.isWhileStatement(node)) edits.push(text.replace('while', 'if'));
  if (ts.isIfStatement(node) && !node.elseStatement && !ts.isReturnStatement(node.thenStatement))
    edits.push(text.replace('if', 'while'));
  if (ts.isExpressionStatement(node) || ts.isBreakOrContinueStatement(node) || ts.isReturnStatement(node))
    edits.push(';');
  if (ts.isExpressionStatement(node) && ts.findAncestor(node, ts.isForStatement))
    edits.push(`{ ${text} break; }`);
  if (ts.isIdentifier(node) && node.parent.name !== node && !isAssigned(node)) {
    const names = plainNames(node, source);
    if (names.includes(text))
      edits.push(...names.filter((name) => name !== text), `(${text} + 1)`, `(${text} - 1)`);
  }
  return edits;
}

const HANG = new Error('it takes too many steps');

/** `run(steps, ...args)` calls the exported function, and throws once its loops and calls have taken `steps`. */
function compile(source) {
  const counted = source
    .replace('export ', 'return ')
    .replace(/while \(|for \(let [^;]*;/g, '$& step() && ')
    .replace(/function \w+\(.*\) \{/g, '$& step();');
  const make = new Function(
    'HANG',
    `'use strict'; let stepsLeft;
    const step = () => { if (--stepsLeft < 0) throw HANG; return true; };
    const main = (() => { ${counted} })();
    return (steps, a, b, c, d) => { stepsLeft = steps; return main(a, b, c, d); };`,
  );
  return make(HANG);
}

/** The right program of a style, and its mutants, each named by its place and its edit. */
export function mutate(style) {
  const source = fs.readFileSync(`test/bench/suite/styles/${style}.mjs`, 'utf8');
  const file = ts.createSourceFile('style.js', source, ts.ScriptTarget.Latest, true);
  const brief = (text) => text.split(/\r?\n/)[0];
  const mutants = descendants(file).flatMap((node) =>
    editsOf(node, source).map((edit) => {
      const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
      return {
        name: `${style}:${line + 1}:${character + 1} ${brief(node.getText())} → ${brief(edit)}`,
        run: compile(source.slice(0, node.getStart()) + edit + source.slice(node.end)),
      };
    }),
  );
  return { right: compile(source), mutants };
}

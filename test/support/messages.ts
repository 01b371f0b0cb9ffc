import fs from 'node:fs';
import ts from 'typescript';

/** The message of every call of `t` in the source. One that is not a literal comes as `undefined`. */
export function sourceMessages() {
  const messages = new Set();
  for (const file of fs.readdirSync('src', { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    const visit = (node) => {
      if (ts.isCallExpression(node) && node.expression.escapedText === 't') {
        messages.add(ts.isStringLiteral(node.arguments[0]) ? node.arguments[0].text : undefined);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, fs.readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest));
  }
  return [...messages];
}

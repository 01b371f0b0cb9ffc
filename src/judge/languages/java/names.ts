import type { SyntaxNode } from '@lezer/common';
import type { JavaFile } from './java-file';

export interface JavaNames {
  /** javac insists that a public class is in a file of its name. */
  readonly file: string;
  readonly mainClass: string;
  /** Where its `main` is, from 1, if it has one. */
  readonly line?: number;
}

function has(modifier: string, declaration: SyntaxNode): boolean {
  return Boolean(declaration.getChild('Modifiers')?.getChild(modifier));
}

/** The `main` of the `wanted` class is run, else the public class's, else the first. */
export function javaNames(java: JavaFile, hasInstanceMains = false, wanted = 'Main'): JavaNames {
  const mains = java.nodes
    .filter((node) => node.name === 'MethodDeclaration' && java.nameOf(node) === 'main')
    .flatMap((method) => {
      const list = method.getChild('FormalParameters');
      const parameters = ['FormalParameter', 'SpreadParameter'].flatMap(
        (kind) => list?.getChildren(kind) ?? [],
      );
      const takesStrings =
        parameters.length === 1 && /\bString\b.*(?:\[|\.\.\.)/s.test(java.text(parameters[0]));
      if (!method.getChild('void') || (parameters.length > 0 && !takesStrings)) return [];
      const isClassic = takesStrings && has('static', method);
      const path = java.typesAround(method).map((type) => java.nameOf(type));
      const [start] = java.range(method.getChild('Definition') ?? method);
      const line = java.source.slice(0, start).split('\n').length;
      return { line, owner: path.join('$'), canStart: isClassic || hasInstanceMains };
    });
  // The file is then a class itself, and all the others are inside it.
  if (mains.some(({ owner }) => owner === '')) return { file: 'Main.java', mainClass: 'Main' };

  const publicType = java.types.find((type) => has('public', type) && java.typesAround(type).length === 0);
  const publicName = (publicType && java.nameOf(publicType)) ?? 'Main';
  const owners = mains.filter(({ canStart }) => canStart).map(({ owner }) => owner);
  const owner =
    [wanted, publicName].find((name) => owners.includes(name)) ?? owners.at(0) ?? mains.at(0)?.owner;
  return {
    line: mains.find((main) => main.owner === owner)?.line,
    file: `${publicName}.java`,
    mainClass: [...java.packageName, owner ?? publicName].join('.'),
  };
}

import { type Node, partOf } from '../../source/node';
import { type JavaSource, declaredName, typesAround } from './java-source';

export interface JavaNames {
  /** javac insists that a public class is in a file of its name. */
  readonly file: string;
  readonly mainClass: string;
  /** Where its `main` is, from 1, if it has one. */
  readonly line?: number;
}

function has(modifier: string, declaration: Node): boolean {
  return Boolean(partOf(partOf(declaration, 'Modifiers'), modifier));
}

/** The `main` of the `wanted` class is run, else the public class's, else the first. */
export function javaNames(java: JavaSource, hasInstanceMains = false, wanted = 'Main'): JavaNames {
  const mains = java.nodes
    .filter((node) => node.rule === 'MethodDeclaration' && declaredName(node) === 'main')
    .flatMap((method) => {
      const parameters =
        partOf(method, 'FormalParameters')?.parts.filter(({ rule }) => rule.endsWith('Parameter')) ?? [];
      const takesStrings = parameters.length === 1 && /\bString\b.*(?:\[|\.\.\.)/s.test(parameters[0].text);
      if (!partOf(method, 'void') || (parameters.length > 0 && !takesStrings)) return [];
      const isClassic = takesStrings && has('static', method);
      const path = typesAround(method).map(declaredName);
      const line = java.lineOf((partOf(method, 'Definition') ?? method).from);
      return { line, owner: path.join('$'), canStart: isClassic || hasInstanceMains };
    });
  // The file is then a class itself, and all the others are inside it.
  if (mains.some(({ owner }) => owner === '')) return { file: 'Main.java', mainClass: 'Main' };

  const publicType = java.types.find((type) => has('public', type) && typesAround(type).length === 0);
  const publicName = (publicType && declaredName(publicType)) ?? 'Main';
  const owners = mains.filter(({ canStart }) => canStart).map(({ owner }) => owner);
  const owner =
    [wanted, publicName].find((name) => owners.includes(name)) ?? owners.at(0) ?? mains.at(0)?.owner;
  return {
    line: mains.find((main) => main.owner === owner)?.line,
    file: `${publicName}.java`,
    mainClass: [...java.packageName, owner ?? publicName].join('.'),
  };
}

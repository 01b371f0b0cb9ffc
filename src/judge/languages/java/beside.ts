import type { RecipeOrder } from '../language';
import { JavaSource } from './java-source';

/** Where a class of this name would be, from the solution's folder. */
function placesOf(name: string, user: JavaSource, solution: JavaSource): string[] {
  const imported = user.imports
    .filter(([first]) => first !== 'java' && first !== 'javax')
    .flatMap((parts) => {
      if (parts.includes(name)) return [parts.slice(0, parts.indexOf(name))];
      return parts.at(-1) === '*' ? [parts.slice(0, -1)] : [];
    });
  const home = solution.packageName;
  return [user.packageName, ...imported].map((parts) => {
    const folders = parts.join() === home.join() ? [] : [...home.map(() => '..'), ...parts];
    return [...folders, `${name}.java`].join('/');
  });
}

/**
 * The files that are named after a class which the solution mentions, or which they do, by that name.
 * Not all are needed: a `Stack.java` may lie beside a program that means `java.util.Stack`.
 */
export async function classesBeside(
  solution: JavaSource,
  readBeside: RecipeOrder['readBeside'],
): Promise<Map<string, JavaSource>> {
  const found = new Map<string, JavaSource>();
  const users = [solution];
  for (const user of users) {
    const names = [...user.words].filter(
      (name) => !found.has(name) && !user.declares(name) && !solution.declares(name),
    );
    await Promise.all(
      names.map(async (name) => {
        const texts = await Promise.all(placesOf(name, user, solution).map(readBeside));
        const file = texts
          .flatMap((text) => (text === undefined ? [] : new JavaSource(text)))
          .find((each) => each.declares(name));
        if (!file) return;
        found.set(name, file);
        users.push(file);
      }),
    );
  }
  return found;
}

/** The names that javac's complaint says it could not find. */
export function missingNames(complaint: string): string[] {
  const matches = complaint.matchAll(
    /symbol: +(?:class|variable) (\S+)|package (?:\S+\.)?(\S+) does not exist/g,
  );
  return [...matches].map(([, symbol, outer]: (string | undefined)[]) => symbol ?? outer ?? '');
}

// Chooses the functions that are watched, and those of them that have points between statements.

import type { SyntaxNode } from '@lezer/common';
import { type Dialect, type Routine, childrenOf, isLoop } from './dialect';

interface Survey {
  readonly routine?: Routine;
  readonly calls: { readonly name: string; readonly isInLoop: boolean }[];
  hasLoop: boolean;
}

export interface Plan {
  isWatched(routine: Routine): boolean;
  hasSteps(routine: Routine): boolean;
  callsOwnFunction(node: SyntaxNode): boolean;
}

function survey(dialect: Dialect): Survey[] {
  const all: Survey[] = [{ calls: [], hasLoop: false }];
  const visit = (node: SyntaxNode, owner: Survey, isInLoop: boolean): void => {
    const routine = dialect.routineAt(node);
    if (routine && routine.kind !== 'loop') {
      all.push((owner = { routine, calls: [], hasLoop: false }));
      isInLoop = false;
    } else if (routine ?? isLoop(node)) owner.hasLoop = isInLoop = true;
    for (const name of dialect.calledAt(node)) owner.calls.push({ name, isInLoop });
    for (const child of childrenOf(node)) visit(child, owner, isInLoop);
  };
  visit(dialect.root, all[0], false);
  return all;
}

function isMostlyWhile(body: SyntaxNode): boolean {
  return body.getChildren('WhileStatement').some(({ from, to }) => 2 * (to - from) > body.to - body.from);
}

export function planFor(dialect: Dialect): Plan {
  const all = survey(dialect);
  const namesOf = (some: Survey[]): Set<string | undefined> =>
    new Set(some.map(({ routine }) => routine?.name));
  const calls = ({ calls }: Survey, names: Set<unknown>): boolean =>
    calls.some(({ name }) => names.has(name));
  const own = namesOf(all);
  const watched = all.filter((one) => one.hasLoop || calls(one, own) || one.routine?.name === 'main');
  const watchedNames = namesOf(watched);

  const isMain = ({ routine }: Survey): boolean => !routine?.name || routine.name === 'main';
  /** A `solve` that `main` calls once is the real main. */
  const standsForMain = ({ routine }: Survey): boolean => {
    const sites = all.flatMap((caller) =>
      caller.calls
        .filter(({ name }) => name === routine?.name)
        .map((call) => isMain(caller) && !call.isInLoop),
    );
    return sites.length === 1 && sites[0];
  };
  const stepped = watched.filter(
    (one) =>
      isMain(one) ||
      standsForMain(one) ||
      calls(one, watchedNames) ||
      (one.routine && isMostlyWhile(one.routine.body)),
  );

  const among = (some: Survey[]) => (routine: Routine) =>
    some.some((one) => one.routine?.body.from === routine.body.from);
  const callsOwnFunction = (node: SyntaxNode): boolean =>
    dialect.calledAt(node).some((name) => own.has(name)) || childrenOf(node).some(callsOwnFunction);
  return { isWatched: among(watched), hasSteps: among(stepped), callsOwnFunction };
}

// What a request asks to have run. It goes by ids, since items come and go while a request lasts.

import vscode = require('vscode');
import type { Test, TestTree, TestedSolution } from './tree';

export type Selection = Partial<Pick<vscode.TestRunRequest, 'include' | 'exclude'>>;

function covers(items: Selection['include'], solution: string, test?: Test): boolean {
  return (items ?? []).some(({ id, parent }) =>
    parent ? parent.id === solution && id === test?.id : id === solution,
  );
}

/** The ids of the solutions with anything to run, by name. */
export function solutionsIn({ include, exclude }: Selection, tree: TestTree): string[] {
  const items = include?.map((item) => item.parent ?? item) ?? tree.solutions.map(({ item }) => item);
  items.sort((a, b) => a.label.localeCompare(b.label));
  return [...new Set(items.map(({ id }) => id))].filter((id) => !covers(exclude, id));
}

export function testsIn({ include, exclude }: Selection, tested: TestedSolution | undefined): Test[] {
  if (!tested?.tests) return [];
  const { id } = tested.item;
  return tested.tests.filter((test) => (!include || covers(include, id, test)) && !covers(exclude, id, test));
}

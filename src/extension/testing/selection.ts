// What a request asks to have run. It goes by ids, since items come and go while a request lasts.

import vscode = require('vscode');
import type { Test, TestTree, TestedSolution } from './tree';

type Request = Partial<Pick<vscode.TestRunRequest, 'include' | 'exclude'>>;

function covers(items: Request['include'], uri: string, test?: Test): boolean {
  return (items ?? []).some(({ id, parent }) => (parent ? parent.id === uri && id === test?.id : id === uri));
}

/** The URIs of the solutions with anything to run, by name. */
export function solutionsIn({ include, exclude }: Request, tree: TestTree): string[] {
  const items = include?.map((item) => item.parent ?? item) ?? tree.solutions.map(({ item }) => item);
  items.sort((a, b) => a.label.localeCompare(b.label));
  return [...new Set(items.map(({ id }) => id))].filter((uri) => !covers(exclude, uri));
}

export function testsIn({ include, exclude }: Request, tested: TestedSolution | undefined): Test[] {
  if (!tested?.tests) return [];
  const { id } = tested.item;
  return tested.tests.filter((test) => (!include || covers(include, id, test)) && !covers(exclude, id, test));
}

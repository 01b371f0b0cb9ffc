// Which problem a case is for, by its layout and by the names in the path and in the text above it.

import { commentsOf, problemsNamedIn } from '../problems/names';
import type { Problem, ProblemId } from '../problems/problem';
import { problemById } from '../problems/registry';
import type { PuzzleKind } from '../puzzle';
import { type Case, type Notice, withWarning } from './findings';

const MARKDOWN_HEADING = /^#{1,6} .*/gm;

/** The names that hold at a place in a text. One holds until its puzzle is named again. */
export class Names {
  private readonly inText = new Map<PuzzleKind, Problem[]>();

  constructor(
    private readonly isSource: boolean,
    private readonly given?: ProblemId,
  ) {}

  /** Takes in the text between one case and the next. In notes, the last heading that names any counts most. */
  read(between: string): void {
    const words = this.isSource ? commentsOf(between) : between;
    const headings = this.isSource ? [] : (words.match(MARKDOWN_HEADING) ?? []);
    for (const named of [words, ...headings].map(problemsNamedIn)) {
      for (const { kind } of named)
        this.inText.set(
          kind,
          named.filter((problem) => problem.kind === kind),
        );
    }
  }

  /** The path's problem comes before those of the text. */
  of(kind: PuzzleKind): Problem[] {
    const given = this.given === undefined ? [] : [problemById(this.given)];
    const inText = this.inText.get(kind) ?? [];
    const fromPath = given.filter((problem) => problem.kind === kind);
    // A text that names the path's problem among others does not gainsay it.
    return inText.includes(fromPath[0]) ? fromPath : [...fromPath, ...inText];
  }
}

/** A name settles what the layout leaves open. It also overrules the layout where it can, with a warning. */
export function withProblems(found: Case, named: readonly Problem[]): Case {
  if (named.length === 0) return found;
  const { span, puzzle, problems } = found;
  const fitting = named.map(({ id }) => id).filter((id) => problems.includes(id));
  if (fitting.length > 0) {
    const doubt: Notice | undefined =
      fitting.length > 1 ? { code: 'two-names', taken: fitting[0], other: fitting[1], span } : undefined;
    return withWarning({ ...found, problems: fitting }, doubt);
  }
  const [laidOutFor] = problems;
  const taken = named[0].taskFor(puzzle) ? named[0].id : laidOutFor;
  return withWarning(
    { ...found, problems: [taken] },
    { code: 'other-layout', laidOutFor, named: named[0].id, taken, span },
  );
}

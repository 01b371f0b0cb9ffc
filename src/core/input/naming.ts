// Which problem a case is for, by its layout and by the names in the path and in the text above it.

import { commentsOf, problemsNamedIn, problemsNicknamedIn } from '../problems/names';
import type { Problem, ProblemId } from '../problems/problem';
import { problemById } from '../problems/registry';
import type { PuzzleKind } from '../puzzle';
import { type Case, type Notice, withWarning } from './findings';

const MARKDOWN_HEADING = /^#{1,6} .*/gm;

/** What is known of a text before it is read. */
export interface Naming {
  /** In a program, only comments name a problem, and a board without N counts only if it is strictly legal. */
  readonly isSource?: boolean;
  /** The problem that the path or the user names. It goes before any name in the text. */
  readonly problem?: ProblemId;
  /** The problem that the path has a nickname of. Any name goes before it. */
  readonly presumed?: ProblemId;
}

/** The names that hold at a place in a text. One holds until its puzzle is named again. */
export class Names {
  constructor(
    private readonly text: string,
    private readonly naming: Naming,
    readonly offset = 0,
    private readonly inText: ReadonlyMap<PuzzleKind, Problem[]> = new Map(),
  ) {}

  /** Takes in the text up to `offset`. In notes, the last heading that names any counts most. */
  readTo(offset: number): Names {
    const { text, naming } = this;
    const between = text.slice(this.offset, offset);
    if (!/\S/.test(between)) return this.skipTo(offset);
    const words = naming.isSource ? commentsOf(between) : between;
    const headings = naming.isSource ? [] : (words.match(MARKDOWN_HEADING) ?? []);
    const inText = new Map(this.inText);
    for (const named of [words, ...headings].map((part) => problemsNamedIn(part, words))) {
      for (const { kind } of named)
        inText.set(
          kind,
          named.filter((problem) => problem.kind === kind),
        );
    }
    const presumed = problemsNicknamedIn(words).at(0)?.id ?? naming.presumed;
    return new Names(text, { ...naming, presumed }, offset, inText);
  }

  /** Passes over a case, whose numbers name nothing. */
  skipTo(offset: number): Names {
    return new Names(this.text, this.naming, Math.max(offset, this.offset), this.inText);
  }

  /** The path's problem comes before those of the text. */
  of(kind: PuzzleKind): Problem[] {
    const inText = this.inText.get(kind) ?? [];
    const fromPath = ofKind(this.naming.problem, kind);
    // A text that names the path's problem among others does not gainsay it.
    return inText.includes(fromPath[0]) ? fromPath : [...fromPath, ...inText];
  }

  /** The same, or failing that a nickname's problem. */
  orPresumed(kind: PuzzleKind): Problem[] {
    const named = this.of(kind);
    return named.length > 0 ? named : ofKind(this.naming.presumed, kind);
  }
}

function ofKind(id: ProblemId | undefined, kind: PuzzleKind): Problem[] {
  return (id === undefined ? [] : [problemById(id)]).filter((problem) => problem.kind === kind);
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
  // A count of cases, or the lack of one, leaves no doubt about the judge.
  const isAlike = !named[0].batch === !problemById(laidOutFor).batch;
  const taken = isAlike && named[0].taskFor(puzzle) ? named[0].id : laidOutFor;
  return withWarning(
    { ...found, problems: [taken] },
    { code: 'other-layout', laidOutFor, named: named[0].id, taken, span },
  );
}

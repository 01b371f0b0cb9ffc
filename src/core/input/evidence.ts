import { problemById } from '../problems/registry';
import { type Finding, type Reading, isCase } from './findings';

/** Two numbers, or a bare two-by-two, turn up in all sorts of files. */
function isUnmistakable(finding: Finding): boolean {
  if (!isCase(finding)) return false;
  const { puzzle, hasHeader, problems } = finding;
  if (!problemById(problems[0]).allows(puzzle)) return false;
  return puzzle.kind === 'gears' || puzzle.board.length >= (hasHeader ? 2 : 3);
}

/** Whether a file that nobody asked about is an input, and not just a file of numbers. */
export function isPlainlyInput({ findings }: Reading, isNamedForProblem: boolean): boolean {
  // A board with no move, in the folder of a one-move problem, is likely to be an output.
  return isNamedForProblem
    ? findings.some(({ error }) => error?.code !== 'no-move')
    : findings.some(isUnmistakable);
}

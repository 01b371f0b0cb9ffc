import { isLegal } from '../puzzle';
import type { Finding, Reading } from './findings';

/** Two numbers, or a bare two-by-two, turn up in all sorts of files. */
function isUnmistakable({ puzzle, hasHeader }: Finding): boolean {
  if (!puzzle || !isLegal(puzzle)) return false;
  return puzzle.kind === 'gears' || puzzle.board.length >= (hasHeader ? 2 : 3);
}

/** Whether a file that nobody asked about is an input, and not just a file of numbers. */
export function isPlainlyInput({ findings }: Reading, isNamedForProblem: boolean): boolean {
  return isNamedForProblem ? findings.length > 0 : findings.some(isUnmistakable);
}

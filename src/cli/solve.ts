import { resolve } from 'node:path';
import { type Case, type Span, refuse } from '../core/input/findings';
import { positionsIn } from '../core/input/position';
import { optionsForPath, readCases } from '../core/input/read';
import { EASY, PROBLEMS, type ProblemId, isTilesProblem } from '../core/problems';
import type { Puzzle } from '../core/puzzle';
import { solve } from '../core/solve';
import { type Solved, taskFor } from '../core/task';
import { describeCause } from '../wording/notices';
import { type Call, EXIT } from './call';
import { readText } from './read-file';

type Report = (span: Span, message: string) => void;

/** The puzzle as `--problem` wants it. Four gears fit either gears problem; other trains only one. */
function asProblem(puzzle: Puzzle, problem: ProblemId | undefined): Puzzle | undefined {
  if (problem === undefined || isTilesProblem(problem) || puzzle.kind === 'tiles') return puzzle;
  const { hasGearCount, mostGears } = PROBLEMS[problem];
  return hasGearCount || puzzle.gears.length === mostGears ? { ...puzzle, problem } : undefined;
}

function checkStated({ stated }: Case, solved: Solved, warn: Report): void {
  if (!stated || stated.value === solved.solution.answer) return;
  const bestByMoves = solved.kind === 'tiles' ? solved.solution.bestByMoves : [];
  if (solved.kind === 'tiles' && solved.limit !== PROBLEMS[solved.problem].moves) {
    // The text answers the problem, not the question that --moves asks.
    const usual = bestByMoves.at(PROBLEMS[solved.problem].moves);
    if (usual === undefined || usual === stated.value) return;
  }
  const hint =
    bestByMoves.at(PROBLEMS[EASY].moves) === stated.value ? ` (it is right for --problem ${EASY})` : '';
  warn(
    stated.span,
    `the stated answer is ${stated.value}, but the answer is ${solved.solution.answer}${hint}`,
  );
}

function toJson(solved: Solved, { stated }: Case, searchMs: number): string {
  const common = { problem: solved.problem, answer: solved.solution.answer, stated: stated?.value ?? null };
  if (solved.kind === 'gears') return JSON.stringify(common);
  const { moves, bestByMoves, boardsVisited } = solved.solution;
  return JSON.stringify({ ...common, moves: moves.join(''), bestByMoves, searchMs, boardsVisited });
}

export async function solveCommand({ file, problem, moves, json }: Call): Promise<number> {
  const text = await readText(file);
  const fromPath = optionsForPath(file === undefined ? '' : resolve(file));
  const options = { ...fromPath, problem: problem ?? fromPath.problem };
  const { findings, refusal } = text === undefined ? refuse('text-too-long') : readCases(text, options);

  const positionOf = positionsIn(text ?? '');
  const report: Report = (span, message) => {
    const { line, column } = positionOf(span.start);
    console.error(`${file ?? '<stdin>'}:${line + 1}:${column + 1}: ${message}`);
  };
  const warn: Report = (span, message) => report(span, `warning: ${message}`);
  if (refusal) {
    report(refusal.span, describeCause(refusal));
    return EXIT.bad;
  }

  let answered = 0;
  let damaged = 0;
  for (const finding of findings) {
    const isWanted = problem === undefined || PROBLEMS[problem].kind === finding.kind;
    if (isWanted && finding.error) {
      report(finding.error.span, describeCause(finding.error));
      damaged++;
      continue;
    }
    const puzzle = isWanted && finding.puzzle && asProblem(finding.puzzle, problem);
    if (!puzzle || finding.error) {
      warn(finding.span, `passed over: this is not a case of problem ${problem}`);
      continue;
    }
    if (
      puzzle.kind === 'gears' &&
      finding.puzzle.kind === 'gears' &&
      puzzle.problem !== finding.puzzle.problem
    ) {
      warn(
        finding.span,
        `this case is laid out for problem ${finding.puzzle.problem}; it is scored as ${puzzle.problem}`,
      );
    }
    for (const warning of finding.warnings) warn(warning.span, describeCause(warning));

    const started = performance.now();
    const solved = solve(taskFor(puzzle, options.problem, moves));
    const searchMs = performance.now() - started;
    console.log(json ? toJson(solved, finding, searchMs) : String(solved.solution.answer));
    checkStated(finding, solved, warn);
    answered++;
  }
  if (answered + damaged === 0) report(findings[0].span, `no case of problem ${problem} found`);
  return answered > 0 && damaged === 0 ? EXIT.ok : EXIT.bad;
}

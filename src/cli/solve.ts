import { resolve } from 'node:path';
import { sameAnswer, writeAnswer } from '../core/answer';
import { type Case, type Notice, type Span, refuse } from '../core/input/findings';
import { lineColumnsIn } from '../core/input/line-column';
import { optionsForPath, readCases } from '../core/input/read';
import type { ProblemId } from '../core/problems/problem';
import { PROBLEMS, problemById, problemOf } from '../core/problems/registry';
import { answersTo, solve } from '../core/solve';
import { problemAnswered } from '../core/stated-answer';
import { type Solved, answerOf, ownLimitOf, taskFor } from '../core/task';
import { describeDifference } from '../shared/wording/boards';
import { describeCause } from '../shared/wording/notices';
import { type Call, EXIT } from './call';
import { readText } from './read-file';

type Report = (span: Span, message: string) => void;

/** The text answers a problem, whatever question --moves asks. */
function warnIfMisstated({ stated, puzzle }: Case, solved: Solved, warn: Report): void {
  if (!stated) return;
  const { problem } = solved;
  const { value, span } = stated;
  const answer = ownLimitOf(solved) === undefined ? answerOf(solved) : answersTo(puzzle, [problem])[0].answer;
  if (sameAnswer(value, answer)) return;
  if (typeof value !== 'number' && typeof answer !== 'number')
    return warn(span, `the stated board is wrong. ${describeDifference(value, answer)}`);
  const others = PROBLEMS.filter((other) => other.id !== problem && other.taskFor(puzzle)).map(
    ({ id }) => id,
  );
  const other = problemAnswered(value, answersTo(puzzle, others));
  const hint = other === undefined ? '' : ` (it is right for --problem ${other})`;
  warn(span, `the stated answer is ${writeAnswer(value)}, but the answer is ${writeAnswer(answer)}${hint}`);
}

/** --problem goes before every name, so only the layout can conflict with it. */
function warningsOf({ warnings, problems, span }: Case, asked?: ProblemId): readonly Notice[] {
  if (asked === undefined) return warnings;
  if (problems.includes(asked)) return warnings.filter(({ code }) => code !== 'two-names');
  const others = warnings.filter(({ code }) => code !== 'other-layout');
  return [{ code: 'other-layout', laidOutFor: problems[0], named: asked, taken: asked, span }, ...others];
}

function toJson(solved: Solved, { stated }: Case, searchMs: number): string {
  const common = { problem: solved.problem, answer: solved.result.answer, stated: stated?.value ?? null };
  if (solved.kind === 'gears') return JSON.stringify(common);
  if (solved.kind === 'push') return JSON.stringify({ ...common, board: solved.result.board });
  const { moves, bestByMoves, boardsVisited } = solved.result;
  return JSON.stringify({ ...common, moves: moves.join(''), bestByMoves, searchMs, boardsVisited });
}

export async function solveCommand({ file, problem, moves, json }: Call): Promise<number> {
  const text = await readText(file);
  const fromPath = optionsForPath(file === undefined ? '' : resolve(file));
  const options = { ...fromPath, problem: problem ?? fromPath.problem };
  const { findings, refusal } = text === undefined ? refuse('text-too-long') : readCases(text, options);

  const positionOf = lineColumnsIn(text ?? '');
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
    const isWanted = problem === undefined || problemById(problem).kind === finding.kind;
    if (isWanted && finding.error) {
      report(finding.error.span, describeCause(finding.error));
      damaged++;
      continue;
    }
    if (finding.error || (problem !== undefined && !problemById(problem).taskFor(finding.puzzle))) {
      warn(finding.span, `passed over: this is not a case of problem ${problem}`);
      continue;
    }
    const [likeliest] = finding.problems;
    for (const warning of warningsOf(finding, problem)) warn(warning.span, describeCause(warning));

    const started = performance.now();
    const solved = solve(taskFor(finding.puzzle, problem ?? likeliest, moves));
    const searchMs = performance.now() - started;
    console.log(
      json
        ? toJson(solved, finding, searchMs)
        : writeAnswer(answerOf(solved), problemOf(solved).batch?.heading((finding.inBatch?.index ?? 0) + 1)),
    );
    warnIfMisstated(finding, solved, warn);
    answered++;
  }
  if (answered + damaged === 0) report(findings[0].span, `no case of problem ${problem} found`);
  return answered > 0 && damaged === 0 ? EXIT.ok : EXIT.bad;
}

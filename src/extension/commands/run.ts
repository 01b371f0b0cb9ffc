import vscode = require('vscode');
import type { ProblemId } from '../../core/problems/problem';
import { PROBLEMS, problemById } from '../../core/problems/registry';
import { type Task, writeTask } from '../../core/task';
import type { Debugger } from '../debugging/debugger';
import { ProblemFinder } from '../judging/guessing';
import { SolutionMemory } from '../judging/memory';
import { askAboutMismatch, askFile } from '../judging/questions';
import { type Solution, isSolutionFile, loadSolution } from '../judging/solutions';
import { SessionOwner } from '../owner/owner';
import { type Subject, caseOf, casesToRun } from '../session/subject';
import { mayRunCode } from '../window/trust';
import type { JudgeResult } from './judge';
import { SolveCommands } from './solve';

interface Chosen {
  readonly solution: Solution;
  readonly problem: ProblemId;
}

type FindSolution = (task: Task) => Promise<Solution | undefined>;

/** Runs a solution on the panel's case, or steps through that run. */
export class RunCommand {
  constructor(
    private readonly owner: SessionOwner,
    private readonly solveCommands: SolveCommands,
    private readonly memory: SolutionMemory,
    private readonly finder: ProblemFinder,
    private readonly stepping: Debugger,
  ) {}

  /** Shows the case that the arguments or the editor point at first. */
  async onCaseAt(uri?: unknown, position?: unknown): Promise<JudgeResult | undefined> {
    const isShown = mayRunCode() && (await this.solveCommands.run({}, uri, position));
    return isShown ? this.run((task) => this.likeliestSolution(task)) : undefined;
  }

  /** With no arguments, in a solution other than the case's own file, it means the panel's case. */
  async debugCaseAt(uri?: unknown, position?: unknown): Promise<boolean | undefined> {
    if (!mayRunCode()) return undefined;
    const { subject } = this.owner.session;
    const active = uri === undefined ? vscode.window.activeTextEditor?.document.uri : undefined;
    if (
      active &&
      subject?.goal &&
      isSolutionFile(active) &&
      active.toString() !== subject.place?.source.file.uri
    )
      return this.debug(() => loadSolution(active));
    const isShown = await this.solveCommands.run({}, uri, position);
    return isShown ? this.debug((task) => this.likeliestSolution(task)) : undefined;
  }

  onShownCase(): Promise<unknown> {
    const { run } = this.owner.session;
    return this.run((task) =>
      run ? loadSolution(vscode.Uri.parse(run.file.uri)) : this.likeliestSolution(task),
    );
  }

  withAnotherFile(): Promise<unknown> {
    return this.run(askFile);
  }

  private async likeliestSolution({ kind }: Task): Promise<Solution | undefined> {
    const { subject, judging } = this.owner.session;
    const own = subject?.place?.source.file ?? judging?.file;
    const uri = own && vscode.Uri.parse(own.uri);
    return uri && isSolutionFile(uri) ? loadSolution(uri) : ((await this.memory.lastUsed(kind)) ?? askFile());
  }

  /** The right answer depends on what the solution is for. A program for another format is asked about. */
  private async problemFor(
    solution: Solution,
    subject: Subject,
    task: Task,
    again: (findSolution: FindSolution) => unknown,
  ): Promise<ProblemId | Solution | undefined> {
    const { judging, run } = this.owner.session;
    if (!subject.place && judging?.file.uri === solution.file.uri) return judging.problem;
    const remembered = this.memory.knownProblem(solution);
    const isSettled = subject.problem !== undefined || caseOf(subject)?.problems.length === 1;
    if (remembered === undefined && isSettled) return task.problem;
    const fitting = PROBLEMS.filter((problem) => problem.taskFor(task));
    const runAgain = (): unknown => again(() => loadSolution(vscode.Uri.parse(solution.file.uri)));
    const known = remembered ?? (await this.finder.find(solution, runAgain, fitting));
    if (known === undefined) return undefined;
    const readsThisInput = problemById(known).parse(writeTask(task)) !== undefined;
    if (readsThisInput || (run?.file.uri === solution.file.uri && run.problem === known)) return known;
    return askAboutMismatch(solution, this.memory, known, task);
  }

  /** `again` starts over, if the user names the problem later. */
  private async choose(
    findSolution: FindSolution,
    again: (findSolution: FindSolution) => unknown,
  ): Promise<Chosen | undefined> {
    const { subject } = this.owner.session;
    if (!subject?.goal || !mayRunCode()) return undefined;
    const { task, input } = subject.goal;
    const solution = await findSolution(task);
    const problem = solution && (await this.problemFor(solution, subject, task, again));
    if (typeof problem === 'object') return this.choose(() => Promise.resolve(problem), again);
    const isStillShown = this.owner.session.subject?.goal?.input === input;
    if (!solution || problem === undefined || !isStillShown) return undefined;

    void this.memory.remember(solution.file.uri, {});
    return { solution, problem };
  }

  private async debug(findSolution: FindSolution): Promise<true | undefined> {
    const chosen = await this.choose(findSolution, (find) => this.debug(find));
    const cases = chosen && casesToRun(this.owner.session.subject, chosen.problem);
    if (!chosen || !cases) return undefined;
    return (
      (await this.stepping.start({ solution: chosen.solution.file.uri, problem: chosen.problem, cases })) ||
      undefined
    );
  }

  private async run(findSolution: FindSolution): Promise<JudgeResult | undefined> {
    const chosen = await this.choose(findSolution, (find) => this.run(find));
    if (!chosen) return undefined;
    const { solution, problem } = chosen;
    const submission = this.memory.submissionOf(solution);
    const ended = await this.owner.attempt({ type: 'run', file: solution.file, submission, problem });
    if (ended?.stage.name !== 'ran') return undefined;
    const { trial } = ended.stage.run;
    return trial
      ? { verdict: trial.verdict, input: trial.input, expected: trial.expected, actual: trial.actual }
      : { verdict: 'compile-error' };
  }
}

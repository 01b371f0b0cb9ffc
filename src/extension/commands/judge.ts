import vscode = require('vscode');
import type { ProblemId } from '../../core/problems/problem';
import { isProblemId, problemById, problemOf } from '../../core/problems/registry';
import type { Solved } from '../../core/task';
import { t } from '../../core/translate';
import type { ToHost } from '../../shared/protocol';
import type { Verdict } from '../../shared/report';
import { reveal } from '../documents/files';
import type { Judgings } from '../judging/judgings';
import { judgeSettings } from '../judging/settings';
import { type Solution, type Solutions, isSolutionFile, loadSolution } from '../judging/solutions';
import type { Replayer } from '../replayer';
import { UserError, showError } from '../window/notifications';
import type { Panel } from '../window/panel';
import type { SolveCommands } from './solve';

/** What the two commands return to a program that calls them. */
export interface JudgeResult {
  readonly verdict: Verdict;
  readonly input?: string;
  readonly expected?: number;
  readonly actual?: string;
  readonly mistakes?: readonly string[];
}

function mayRunCode(): boolean {
  if (vscode.workspace.isTrusted) return true;
  const run = (): unknown => vscode.commands.executeCommand('workbench.trust.manage');
  showError(
    t('This runs your code, which needs a trusted workspace. Solving and replay work without trust.'),
    { title: t('Manage Workspace Trust'), run },
  );
  return false;
}

export class JudgeCommands {
  /** The solution that the panel's card is about. */
  private shown?: vscode.Uri;
  private round = 0;

  constructor(
    private readonly panel: Panel,
    private readonly replayer: Replayer,
    private readonly solveCommands: SolveCommands,
    private readonly judgings: Judgings,
    private readonly solutions: Solutions,
  ) {}

  async judge(target?: unknown, problem?: unknown, round = 0): Promise<JudgeResult | undefined> {
    if (!mayRunCode()) return undefined;
    const focused = this.panel.isFocused
      ? this.panel.state.judging
        ? this.shown
        : this.replayer.subject?.place?.source.uri
      : vscode.window.activeTextEditor?.document.uri;
    const uri = target instanceof vscode.Uri ? target : focused;
    if (!uri || !isSolutionFile(uri))
      throw new UserError(t('Open your solution first: a C, C++, Java, Python or JavaScript file.'));
    const solution = await loadSolution(uri);
    const chosen = isProblemId(problem)
      ? problem
      : (this.solutions.knownProblem(solution) ?? (await this.solutions.askProblem(solution)));
    if (!chosen) return undefined;

    [this.shown, this.round] = [uri, round];
    this.panel.show();
    const request = {
      ...solution.submission,
      problem: chosen,
      round,
      timeScale: judgeSettings().timeScale,
      tryFirst: this.solutions.recall(uri).counterexample,
    };
    const outcome = await this.judgings.start(uri, { type: 'judge', request });
    if (outcome?.type !== 'judged') return undefined;
    const { verdict, failure, diagnosis } = outcome.report;
    await this.solutions.remember(
      uri,
      failure && verdict !== 'time-limit' ? { counterexample: failure.input } : {},
    );
    if (!failure) return { verdict };
    return {
      verdict,
      input: failure.input,
      expected: failure.expected,
      actual: failure.actual,
      mistakes: diagnosis ? [diagnosis.mistake] : [],
    };
  }

  /** Shows the case that the arguments or the editor point at, and runs the solution on it. */
  async run(uri?: unknown, position?: unknown): Promise<JudgeResult | undefined> {
    return mayRunCode() && (await this.solveCommands.run({}, uri, position))
      ? this.runOnShownCase()
      : undefined;
  }

  async handle(request: ToHost): Promise<unknown> {
    const { shown } = this;
    const { judging } = this.panel.state;
    switch (request.type) {
      case 'judge-again':
        return this.judge(shown, judging?.problem);
      case 'keep-searching':
        return this.judge(shown, judging?.problem, this.round + 1);
      case 'change-problem': {
        const problem = shown && (await this.solutions.askProblem(await loadSolution(shown)));
        return problem && this.judge(shown, problem);
      }
      case 'stop-judging':
        return this.judgings.stop();
      case 'run-solution':
        return this.runOnShownCase(shown && judging ? await loadSolution(shown) : undefined);
      case 'change-solution': {
        const solution = await this.solutions.askFile();
        return solution && this.runOnShownCase(solution);
      }
      case 'reveal-solution': {
        const place = new vscode.Position(Math.max(0, request.line - 1), Math.max(0, request.column - 1));
        return shown && reveal(shown, new vscode.Range(place, place));
      }
      default:
        return undefined;
    }
  }

  private async solutionFor({ kind }: Solved): Promise<Solution | undefined> {
    const uri = this.replayer.subject?.place?.source.uri;
    return uri && isSolutionFile(uri)
      ? loadSolution(uri)
      : ((await this.solutions.lastUsed(kind)) ?? this.solutions.askFile());
  }

  /** A train's shape gives its problem. A board's right answer depends on what the solution is for. */
  private async problemFor(solved: Solved, solution: Solution): Promise<ProblemId | undefined> {
    if (solved.kind === 'gears') return solved.problem;
    return (
      [this.solutions.knownProblem(solution), this.replayer.subject?.problem].find(
        (id) => id !== undefined && problemById(id).kind === 'tiles',
      ) ?? this.solutions.askProblem(solution, 'tiles')
    );
  }

  private async runOnShownCase(chosen?: Solution): Promise<JudgeResult | undefined> {
    const { replay } = this.panel.state;
    if (!replay || !mayRunCode()) return undefined;
    const { solved } = replay;
    const solution = chosen ?? (await this.solutionFor(solved));
    const problem = solution && (await this.problemFor(solved, solution));
    const { subject } = this.replayer;
    if (!solution || !problem || !subject) return undefined;

    if (solved.kind === 'tiles' && solved.limit !== problemOf({ kind: 'tiles', problem }).moves) {
      await this.replayer.solveAgain({ ...subject, problem, limit: undefined });
    }
    this.shown = solution.uri;
    await this.solutions.remember(solution.uri, {});
    const outcome = await this.judgings.start(solution.uri, {
      type: 'run',
      request: { ...solution.submission, problem, puzzle: solved },
    });
    if (outcome?.type !== 'ran') return undefined;
    const { trial } = outcome.run;
    return trial
      ? { verdict: trial.verdict, input: trial.input, expected: trial.expected, actual: trial.actual }
      : { verdict: 'compile-error' };
  }
}

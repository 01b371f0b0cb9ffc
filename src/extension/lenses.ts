import vscode = require('vscode');
import { type Case, isCase } from '../core/input/findings';
import { writePuzzle } from '../core/input/write';
import { EASY, PROBLEMS, isTilesProblem } from '../core/problems';
import { type Solved, taskFor } from '../core/task';
import { t } from '../wording/translate';
import type { Inputs } from './inputs';
import { Solver } from './solver';
import type { Source } from './source';

const SETTING = 'slideAndSpin.codeLens';
const REMEMBERED_ANSWERS = 200;

class CaseLens extends vscode.CodeLens {
  constructor(
    readonly source: Source,
    readonly found: Case,
  ) {
    super(source.rangeOf(found.span));
  }
}

/** The answer, or for a board whose problem is not known, the answers to both. */
function answersOf(solved: Solved, isProblemKnown: boolean): number[] {
  const { answer } = solved.solution;
  return solved.kind === 'tiles' && !isProblemKnown
    ? [solved.solution.bestByMoves[PROBLEMS[EASY].moves], answer]
    : [answer];
}

function describeAnswers(answers: readonly number[], stated: number | undefined): string {
  const answer =
    answers.length === 1 ? t('answer {0}', answers[0]) : t('{0} in 5 moves, {1} in 10', ...answers);
  if (stated === undefined) return answer;
  const verdict = answers.includes(stated)
    ? `$(check) ${t('stated {0} agrees', stated)}`
    : `$(error) ${t('stated {0} is wrong', stated)}`;
  return `${answer} · ${verdict}`;
}

/** A lens above each case. VS Code resolves only those in view, so only those are solved. */
export class Lenses implements vscode.CodeLensProvider {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;

  private readonly solver: Solver;
  /** Every keystroke asks for all the lenses again. */
  private readonly answers = new Map<string, number[]>();
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly inputs: Inputs,
    workerPath: string,
  ) {
    this.solver = new Solver(workerPath);
    this.listeners = [
      vscode.languages.registerCodeLensProvider('*', this),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.changed.fire()),
      inputs.onDidChange(() => this.changed.fire()),
      vscode.workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration(SETTING) && this.changed.fire(),
      ),
    ];
  }

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const isEnabled = vscode.workspace.getConfiguration(undefined, document).get<boolean>(SETTING);
    const source = isEnabled ? await this.inputs.sourceOf(document) : undefined;
    if (!source) return [];
    return source.reading.findings.filter(isCase).flatMap((found) => {
      const lens = new CaseLens(source, found);
      const run = {
        title: t('Run my solution'),
        command: 'slideAndSpin.runSolution',
        arguments: [source.uri, lens.range.start],
      };
      return vscode.workspace.isTrusted ? [lens, new vscode.CodeLens(lens.range, run)] : [lens];
    });
  }

  async resolveCodeLens(lens: vscode.CodeLens, token: vscode.CancellationToken): Promise<vscode.CodeLens> {
    if (!(lens instanceof CaseLens)) return lens;
    const answers = await this.solve(lens, token).catch(() => undefined);
    if (token.isCancellationRequested) return lens;
    const action = `$(play) ${t('Solve and Replay')}`;
    lens.command = {
      title: answers ? `${action} · ${describeAnswers(answers, lens.found.stated?.value)}` : action,
      command: 'slideAndSpin.solveInput',
      arguments: [lens.source.uri, lens.range.start],
    };
    return lens;
  }

  dispose(): void {
    for (const owned of [...this.listeners, this.solver, this.changed]) owned.dispose();
  }

  private async solve(
    { source, found }: CaseLens,
    token: vscode.CancellationToken,
  ): Promise<number[] | undefined> {
    const key = `${source.problem} ${writePuzzle(found.puzzle)}`;
    const remembered = this.answers.get(key);
    if (remembered) return remembered;

    const job = new AbortController();
    const listener = token.onCancellationRequested(() => job.abort());
    const solved = await this.solver
      .run('solve', taskFor(found.puzzle, source.problem), { signal: job.signal })
      .finally(() => void listener.dispose());
    if (!solved || job.signal.aborted) return undefined;
    const answers = answersOf(solved, isTilesProblem(source.problem));
    if (this.answers.size >= REMEMBERED_ANSWERS) this.answers.clear();
    this.answers.set(key, answers);
    return answers;
  }
}

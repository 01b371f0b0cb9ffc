import vscode = require('vscode');
import { type Case, isCase } from '../../core/input/findings';
import type { ProblemAnswer } from '../../core/stated-answer';
import { t } from '../../core/translate';
import { describeLens } from '../../shared/wording/lenses';
import type { Source } from '../session/source';
import { JobThread } from '../workers/job-thread';
import { rangeOf } from './files';
import type { Inputs } from './inputs';

const SETTING = 'slideAndSpin.codeLens';
const REMEMBERED_ANSWERS = 200;

/** The editor drops a plain space beside an icon. */
function withSpacedIcons(title: string): string {
  return title.replace(/ (?=\$\()|(?<=\$\(\w+\)) /g, '\u00a0');
}

class CaseLens extends vscode.CodeLens {
  constructor(
    readonly source: Source,
    readonly found: Case,
  ) {
    super(rangeOf(source, found.span));
  }
}

/** A lens above each case. VS Code resolves only those in view, so only those are solved. */
export class Lenses implements vscode.CodeLensProvider {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;

  private readonly thread: JobThread;
  /** Every keystroke asks for all the lenses again. */
  private readonly answers = new Map<string, ProblemAnswer[]>();
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly inputs: Inputs,
    workerPath: string,
  ) {
    this.thread = new JobThread(workerPath);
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
      if (!vscode.workspace.isTrusted) return [lens];
      const beside = (title: string, command: string): vscode.CodeLens =>
        new vscode.CodeLens(lens.range, { title, command, arguments: [document.uri, lens.range.start] });
      return [
        lens,
        beside(t('Run my solution'), 'slideAndSpin.runSolution'),
        beside(t('Step through my code'), 'slideAndSpin.debugSolution'),
      ];
    });
  }

  async resolveCodeLens(lens: vscode.CodeLens, token: vscode.CancellationToken): Promise<vscode.CodeLens> {
    if (!(lens instanceof CaseLens)) return lens;
    const answers = await this.solve(lens, token).catch(() => undefined);
    if (token.isCancellationRequested) return lens;
    const action = `$(play) ${t('Solve and Replay')}`;
    lens.command = {
      title: withSpacedIcons(answers ? `${action} · ${describeLens(lens.found, answers)}` : action),
      command: 'slideAndSpin.solveInput',
      arguments: [vscode.Uri.parse(lens.source.file.uri), lens.range.start],
    };
    return lens;
  }

  dispose(): void {
    for (const owned of [...this.listeners, this.thread, this.changed]) owned.dispose();
  }

  private async solve(
    { found: { puzzle, problems } }: CaseLens,
    token: vscode.CancellationToken,
  ): Promise<ProblemAnswer[] | undefined> {
    const key = JSON.stringify([problems, puzzle]);
    const remembered = this.answers.get(key);
    if (remembered) return remembered;

    const job = new AbortController();
    const listener = token.onCancellationRequested(() => job.abort());
    const answers = await this.thread
      .run('answers', { puzzle, problems }, { signal: job.signal })
      .finally(() => void listener.dispose());
    if (!answers) return undefined;
    if (this.answers.size >= REMEMBERED_ANSWERS) this.answers.clear();
    this.answers.set(key, answers);
    return answers;
  }
}

import vscode = require('vscode');
import { type Finding, isCase } from '../../core/input/findings';
import { EASY, HARD } from '../../core/problems/best-tile';
import type { ProblemId } from '../../core/problems/problem';
import type { PuzzleKind } from '../../core/puzzle';
import type { Solved } from '../../core/task';
import { t } from '../../core/translate';
import { type Source, isSameUri, loadSource, reveal } from '../documents/files';
import type { Inputs } from '../documents/inputs';
import type { Replayer } from '../replayer';
import { type Place, rangeOfPlace } from '../subject';
import { showError } from '../window/notifications';
import type { Panel } from '../window/panel';

/** What a solve command returns to a program that calls it. */
export interface SolveResult {
  readonly problem: ProblemId;
  readonly answer: number;
  readonly moves?: string;
}

interface Wanted {
  readonly kind?: PuzzleKind;
  readonly problem?: ProblemId;
}

export const SOLVE_COMMANDS: Record<string, Wanted> = {
  solve2048Hard: { kind: 'tiles', problem: HARD.id },
  solve2048Easy: { kind: 'tiles', problem: EASY.id },
  solveGears: { kind: 'gears' },
  solveInput: {},
};

interface Target {
  readonly uri: vscode.Uri;
  readonly selection?: vscode.Range;
  readonly cursor?: vscode.Position;
}

function resultOf(solved: Solved | undefined): SolveResult | undefined {
  if (!solved) return undefined;
  const result = { problem: solved.problem, answer: solved.result.answer };
  return solved.kind === 'tiles' ? { ...result, moves: solved.result.moves.join('') } : result;
}

/** The case under the cursor. Failing that a case of the wanted kind, and first of all a good one. */
function chooseFinding(
  source: Source,
  cursor: vscode.Position | undefined,
  { kind }: Wanted,
): Finding | undefined {
  const { findings } = source.reading;
  const fitting = findings.filter((finding) => finding.kind === kind);
  const among = fitting.length > 0 ? fitting : findings;
  if (!cursor) return among.find(isCase) ?? among.at(0);
  const nearest = source.findingAt(cursor);
  return nearest &&
    source.rangeOf(nearest.span).end.line >= cursor.line &&
    source.rangeOf(nearest.span).start.line <= cursor.line
    ? nearest
    : source.findingAt(cursor, among);
}

export class SolveCommands {
  private requests = 0;

  constructor(
    private readonly panel: Panel,
    private readonly replayer: Replayer,
    private readonly inputs: Inputs,
  ) {}

  /** Menus pass the clicked file; a lens passes the position of its case too. */
  async run(wanted: Wanted, uri?: unknown, position?: unknown): Promise<SolveResult | undefined> {
    const request = ++this.requests;
    const { subject } = this.replayer;
    if (!(uri instanceof vscode.Uri) && this.panel.isFocused && subject && !subject.place) {
      const { replay } = this.panel.state;
      if (replay && this.offersOtherCommand(replay.solved.kind, wanted, subject.name, [])) return undefined;
      return resultOf(
        await this.replayer.solveAgain({
          ...subject,
          problem: wanted.problem ?? subject.problem,
          limit: undefined,
        }),
      );
    }
    const place = await this.findPlace(wanted, uri, position);
    if (!place || request !== this.requests) return undefined;
    const { source } = place;
    // Solve and Replay keeps the problem that was last chosen for this file.
    const chosen = isSameUri(subject?.place?.source.uri, source.uri) ? subject?.problem : undefined;
    this.panel.show();
    return resultOf(
      await this.replayer.show({
        name: source.name,
        place,
        problem: wanted.problem ?? chosen ?? source.problem,
      }),
    );
  }

  /** The good case that the arguments, or else the editor, point at. Says why if there is none. */
  async findPlace(wanted: Wanted, uri?: unknown, position?: unknown): Promise<Place | undefined> {
    const target = this.targetOf(uri, position);
    if (!target) {
      const run = (): unknown => vscode.commands.executeCommand('slideAndSpin.openExample');
      showError(t('Open an input first, or start from an example.'), { title: t('Open Example'), run });
      return undefined;
    }
    const source = await loadSource(target.uri, target.selection);
    this.inputs.noteAsked(source);
    const finding = chooseFinding(source, target.selection ? undefined : target.cursor, wanted);
    const error = finding?.error ?? source.reading.refusal;
    if (error) showError(source.describe(error));
    if (finding?.error) await reveal(source.uri, source.rangeOf(finding.error.span));
    if (!finding || error) return undefined;
    const place = { source, finding };
    return this.offersOtherCommand(finding.kind, wanted, source.name, [source.uri, rangeOfPlace(place).start])
      ? undefined
      : place;
  }

  private targetOf(uri: unknown, position: unknown): Target | undefined {
    if (uri instanceof vscode.Uri && position instanceof vscode.Position) return { uri, cursor: position };
    const editor = vscode.window.activeTextEditor;
    if (uri instanceof vscode.Uri && !isSameUri(uri, editor?.document.uri)) return { uri };
    const place = this.replayer.subject?.place;
    if (editor && (uri instanceof vscode.Uri || !this.panel.isFocused)) {
      const { document, selection } = editor;
      // The Explorer passes its own selection as well, and means the whole file.
      const usesSelection = !selection.isEmpty && !Array.isArray(position);
      return {
        uri: document.uri,
        cursor: selection.active,
        selection: usesSelection ? selection : undefined,
      };
    }
    return place && this.panel.isFocused
      ? { uri: place.source.uri, selection: place.source.selection, cursor: rangeOfPlace(place).start }
      : undefined;
  }

  private offersOtherCommand(kind: PuzzleKind, wanted: Wanted, name: string, args: unknown[]): boolean {
    if (wanted.kind === undefined || wanted.kind === kind) return false;
    const run = (): unknown => vscode.commands.executeCommand('slideAndSpin.solveInput', ...args);
    if (kind === 'gears')
      showError(t('{0} holds gears, not a 2048 board.', name), { title: t('Solve Gears'), run });
    else showError(t('{0} holds a 2048 board, not gears.', name), { title: t('Solve 2048'), run });
    return true;
  }
}

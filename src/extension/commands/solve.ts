import vscode = require('vscode');
import { findingAt } from '../../core/input/finding-at';
import { type Finding, isCase } from '../../core/input/findings';
import { EASY, HARD } from '../../core/problems/best-tile';
import type { ProblemId } from '../../core/problems/problem';
import type { PuzzleKind } from '../../core/puzzle';
import type { Solved } from '../../core/task';
import type { Board } from '../../core/tiles/board';
import { t } from '../../core/translate';
import { isSameUri, loadSource, offsetIn, rangeOf, reveal } from '../documents/files';
import { Inputs } from '../documents/inputs';
import type { Place } from '../session/follow';
import { SessionOwner } from '../owner/owner';
import { Source } from '../session/source';
import { type Subject, caseOf } from '../session/subject';
import { viewOf } from '../session/view';
import { UserError, showError } from '../window/notifications';
import { Panel } from '../window/panel';

/** What a solve command returns to a program that calls it. */
export interface SolveResult {
  readonly problem: ProblemId;
  readonly answer: number;
  readonly moves?: string;
  /** After the move of a one-move problem. `answer` is then its largest tile. */
  readonly board?: Board;
}

interface Wanted {
  readonly kind?: PuzzleKind;
  readonly problem?: ProblemId;
}

export const SOLVE_COMMANDS: Record<string, Wanted> = {
  solve2048Hard: { kind: HARD.kind, problem: HARD.id },
  solve2048Easy: { kind: EASY.kind, problem: EASY.id },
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
  const { problem, result } = solved;
  return {
    problem,
    answer: result.answer,
    ...('moves' in result && { moves: result.moves.join('') }),
    ...('board' in result && { board: result.board }),
  };
}

function findingUnder(source: Source, cursor: vscode.Position): Finding | undefined {
  const nearest = findingAt(source.reading, offsetIn(source.snapshot.text ?? '', cursor));
  const lines = nearest && rangeOf(source, nearest.span);
  return lines && lines.start.line <= cursor.line && cursor.line <= lines.end.line ? nearest : undefined;
}

/** The selection, unless it is a stray one: one in a case, that holds none itself or is a piece of a row. */
async function sourceOf({ uri, selection, cursor }: Target): Promise<Source> {
  const selected = await loadSource(uri, selection);
  if (!selection || !cursor) return selected;
  const { findings, refusal } = selected.reading;
  // Two lines are too few to have been meant as a case, if they do not read as one.
  const isShort = selection.end.line - selection.start.line < 2;
  const holdsNone = isShort ? !findings.some(isCase) : refusal?.code === 'no-case';
  if (!holdsNone && !selection.isSingleLine) return selected;
  const whole = await loadSource(uri);
  const around = findingUnder(whole, cursor);
  return around && (holdsNone || !rangeOf(whole, around.span).isSingleLine) ? whole : selected;
}

/** The case under the cursor. Failing that a case of the wanted kind, and first of all a good one. */
function chooseFinding(
  source: Source,
  cursor: vscode.Position | undefined,
  { kind }: Wanted,
): Finding | undefined {
  const { reading } = source;
  const fitting = reading.findings.filter((finding) => finding.kind === kind);
  const among = fitting.length > 0 ? fitting : reading.findings;
  if (!cursor) return among.find(isCase) ?? among.at(0);
  const offset = offsetIn(source.snapshot.text ?? '', cursor);
  return findingUnder(source, cursor) ?? findingAt(reading, offset, among);
}

function offersOtherCommand(kind: PuzzleKind, wanted: Wanted, name: string, args: unknown[]): boolean {
  if ((wanted.kind ?? kind) === kind) return false;
  const run = (): unknown => vscode.commands.executeCommand('slideAndSpin.solveInput', ...args);
  const [message, title] =
    kind === 'gears'
      ? [t('{0} holds gears, not a 2048 board.', name), t('Solve Gears')]
      : wanted.kind === 'gears'
        ? [t('{0} holds a 2048 board, not gears.', name), t('Solve 2048')]
        : [
            t('{0} gives its one move, so it is not an input of 2048 Hard or Easy.', name),
            t('Make that move'),
          ];
  showError(message, { title, run });
  return true;
}

function targetOf(uri: unknown, position: unknown): Target | undefined {
  if (uri instanceof vscode.Uri && position instanceof vscode.Position) return { uri, cursor: position };
  const editor = vscode.window.activeTextEditor;
  if (uri instanceof vscode.Uri && !isSameUri(uri, editor?.document.uri)) return { uri };
  if (!editor) return undefined;
  const { document, selection } = editor;
  // The Explorer passes its own selection as well, and means the whole file.
  return selection.isEmpty || Array.isArray(position)
    ? { uri: document.uri, cursor: selection.active }
    : { uri: document.uri, selection, cursor: selection.start };
}

export class SolveCommands {
  private requests = 0;

  constructor(
    private readonly panel: Panel,
    private readonly owner: SessionOwner,
    private readonly inputs: Inputs,
  ) {}

  /** Menus pass the clicked file; a lens passes the position of its case too. */
  async run(wanted: Wanted, uri?: unknown, position?: unknown): Promise<SolveResult | undefined> {
    const request = ++this.requests;
    const { subject } = this.owner.session;
    if (!(uri instanceof vscode.Uri) && this.panel.isFocused && subject)
      return this.solveAgain(subject, wanted);
    const place = await this.findPlace(wanted, targetOf(uri, position));
    if (!place || request !== this.requests) return undefined;
    this.panel.show();
    return resultOf(await this.owner.solve({ type: 'solve', place, problem: wanted.problem }));
  }

  /** With the panel focused, a command means the panel's case. */
  private async solveAgain(subject: Subject, wanted: Wanted): Promise<SolveResult | undefined> {
    const { place, goal, title = '' } = subject;
    const fault = place && !caseOf(subject) ? viewOf(this.owner.session).fault : null;
    if (fault) throw new UserError(fault.message);
    if (!goal || offersOtherCommand(goal.task.kind, wanted, place?.source.file.name ?? title, []))
      return undefined;
    return resultOf(
      await this.owner.solve(
        place
          ? { type: 'solve', place, problem: wanted.problem ?? subject.problem }
          : { type: 'set-problem', problem: wanted.problem ?? goal.task.problem },
      ),
    );
  }

  /** The good case that the target points at. Says why if there is none. */
  private async findPlace(wanted: Wanted, target: Target | undefined): Promise<Place | undefined> {
    if (!target) {
      const run = (): unknown => vscode.commands.executeCommand('slideAndSpin.openExample');
      showError(t('Open an input first, or start from an example.'), { title: t('Open Example'), run });
      return undefined;
    }
    const { uri, cursor } = target;
    const source = await sourceOf(target);
    this.inputs.noteAsked(source);
    const finding = chooseFinding(source, source.selection ? undefined : cursor, wanted);
    const error = finding?.error ?? source.reading.refusal;
    if (error) showError(source.describe(error));
    if (finding?.error) await reveal(uri, rangeOf(source, finding.error.span).start);
    if (!finding || error) return undefined;
    const again = [uri, rangeOf(source, finding.span).start];
    if (offersOtherCommand(finding.kind, wanted, source.file.name, again)) return undefined;
    return { source, index: source.reading.findings.indexOf(finding) };
  }
}

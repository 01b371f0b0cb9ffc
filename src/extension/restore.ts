import vscode = require('vscode');
import { readCases } from '../core/input/read';
import { writePuzzle } from '../core/input/write';
import { type SavedCase, isSavedPanel } from '../saved-state';
import { t } from '../wording/translate';
import type { Panel } from './panel';
import type { Replayer } from './replayer';
import { loadSource } from './source';
import type { Place } from './subject';

/** The saved case in its file, if the file is still there and still holds it. */
async function placeOf({ uri, line, input }: SavedCase): Promise<Place | undefined> {
  if (uri === undefined) return undefined;
  try {
    const source = await loadSource(vscode.Uri.parse(uri, true));
    const matching = source.reading.findings.filter(({ puzzle }) => puzzle && writePuzzle(puzzle) === input);
    const finding = source.findingAt(new vscode.Position(line, 0), matching);
    return finding && { source, finding };
  } catch {
    return undefined;
  }
}

/** Brings the panel back after a reload of the window. */
export async function restorePanel(
  view: vscode.WebviewPanel,
  state: unknown,
  panel: Panel,
  replayer: Replayer,
): Promise<void> {
  // A restored tab wakes only when shown, by which time a command may have opened another.
  if (panel.isOpen) return void view.dispose();
  panel.adopt(view);
  const saved = isSavedPanel(state) ? state.case : undefined;
  const puzzle = saved && readCases(saved.input).findings.at(0)?.puzzle;
  if (!saved || !puzzle) {
    const message = t(
      'The saved replay could not be restored. Open an input and run Solve and Replay again.',
    );
    return panel.update({ fault: { message, hasPlace: false } });
  }
  const place = await placeOf(saved);
  if (panel.isOpen && !replayer.subject)
    void replayer.show({ name: saved.name, problem: saved.problem, limit: saved.limit, place }, puzzle);
}

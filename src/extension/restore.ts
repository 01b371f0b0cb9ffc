import vscode = require('vscode');
import { parseTask } from '../core/task';
import { t } from '../core/translate';
import { type SavedCase, isSavedPanel } from '../shared/stored/panel';
import { loadSource } from './documents/files';
import type { Replayer } from './replayer';
import { type Place, inputOf } from './subject';
import type { Panel } from './window/panel';

/** The saved case in its file, if the file is still there and still holds it. */
async function placeOf({ uri, line, input, problem }: SavedCase): Promise<Place | undefined> {
  if (uri === undefined) return undefined;
  try {
    const source = await loadSource(vscode.Uri.parse(uri, true));
    const matching = source.reading.findings.filter(
      ({ puzzle }) => puzzle && inputOf(puzzle, problem) === input,
    );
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
  const puzzle = saved && parseTask(saved.input, saved.problem);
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

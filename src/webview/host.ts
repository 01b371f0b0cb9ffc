// The webview's link to the extension. An exported page has none, and hides what would need it.

import type { PageData, ToHost } from '../shared/protocol';
import { SAVED_VERSION, type SavedPanel, type SavedSession, readSavedPanel } from '../shared/stored/panel';

const api = typeof acquireVsCodeApi === 'function' ? acquireVsCodeApi<unknown>() : undefined;

export const hasHost = api !== undefined;
export const pageData = JSON.parse(document.getElementById('page-data')?.textContent ?? '') as PageData;

export function send(request: ToHost): void {
  api?.postMessage(request);
}

let kept: Partial<SavedPanel> = readSavedPanel(api?.getState()) ?? { bookmark: pageData.bookmark };

/** What outlives the webview, which is destroyed whenever it is hidden. */
export function recall(): Partial<SavedPanel> {
  return kept;
}

export function keep(changes: Partial<SavedPanel>): void {
  kept = { speed: 1, ...kept, ...changes, version: SAVED_VERSION };
  api?.setState(kept);
}

export function keepSession({ case: shown, judging, run, trace }: SavedSession): void {
  keep({ case: shown, judging, run, trace });
}

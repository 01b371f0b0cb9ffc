// The webview's link to the extension. An exported page has none, and hides what would need it.

import type { PageData, ToHost } from '../shared/protocol';
import { type SavedPanel, isSavedPanel } from '../shared/stored/panel';

const api = typeof acquireVsCodeApi === 'function' ? acquireVsCodeApi<unknown>() : undefined;

export const hasHost = api !== undefined;
export const pageData = JSON.parse(document.getElementById('page-data')?.textContent ?? '') as PageData;

export function send(request: ToHost): void {
  api?.postMessage(request);
}

export function loadSaved(): SavedPanel | undefined {
  const state = api?.getState();
  return isSavedPanel(state) ? state : undefined;
}

export function save(state: SavedPanel): void {
  api?.setState(state);
}

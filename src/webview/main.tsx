import { render } from 'preact';
import { useBundle } from '../core/translate';
import { EMPTY_STATE, type ToView } from '../shared/protocol';
import { App } from './app';
import { dropFindHighlights } from './find-highlights';
import { hasHost, keepSession, pageData, send } from './host';
import { followSystemTheme } from './system-theme';

useBundle(pageData.bundle);
dropFindHighlights();
if (!hasHost) followSystemTheme();

const root = document.body.appendChild(document.createElement('main'));
let state = pageData.state ?? EMPTY_STATE;
render(<App state={state} />, root);

if (hasHost) {
  window.addEventListener('message', ({ data }: MessageEvent<ToView | undefined>) => {
    if (data?.type !== 'update') return;
    state = { ...state, ...data.changes };
    if (data.changes.saved) keepSession(data.changes.saved);
    render(<App state={state} />, root);
  });
  send({ type: 'ready' });
}

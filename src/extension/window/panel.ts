import { isDeepStrictEqual } from 'node:util';
import vscode = require('vscode');
import * as v from 'valibot';
import { EMPTY_STATE, type PanelState, TO_HOST, type ToHost, type ToView } from '../../shared/protocol';
import { type SavedPanel, coveredPanelOf, withCovered } from '../../shared/stored/panel';
import { renderPage } from './page';

export const VIEW_TYPE = 'slideAndSpin.replay';
const TITLE = 'Slide & Spin';
const COVERED_KEY = 'coveredPanel';

/** The one webview panel. It is told what to draw, and sends the webview only what differs. */
export class Panel {
  private readonly requested = new vscode.EventEmitter<ToHost>();
  private readonly closed = new vscode.EventEmitter<void>();
  readonly onRequest = this.requested.event;
  readonly onClose = this.closed.event;

  private view?: vscode.WebviewPanel;
  private drawn = EMPTY_STATE;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly storage: vscode.Memento,
  ) {}

  get isOpen(): boolean {
    return this.view !== undefined;
  }

  get isFocused(): boolean {
    return this.view?.active ?? false;
  }

  /** What a panel was about before the window was reloaded. `stored` is its webview's state. */
  lastSaved(stored: unknown): SavedPanel | undefined {
    return withCovered(stored, this.storage.get(COVERED_KEY));
  }

  show(preserveFocus = false): void {
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus };
    if (!this.view) return this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, place));
    const coversEditor = this.view.viewColumn === vscode.window.activeTextEditor?.viewColumn;
    this.view.reveal(coversEditor ? vscode.ViewColumn.Beside : this.view.viewColumn, preserveFocus);
  }

  /** Takes over a new panel, or one that VS Code has restored. */
  adopt(view: vscode.WebviewPanel): void {
    this.view = view;
    const { webview } = view;
    const dist = vscode.Uri.joinPath(this.extensionUri, 'dist');
    const address = (file: string): string =>
      webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
    const listeners = [
      webview.onDidReceiveMessage((message) => this.requested.fire(v.parse(TO_HOST, message))),
      view.onDidDispose(() => {
        for (const listener of listeners) listener.dispose();
        this.view = undefined;
        this.drawn = EMPTY_STATE;
        this.closed.fire();
      }),
    ];
    view.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    webview.options = { enableScripts: true, localResourceRoots: [dist] };
    webview.html = renderPage({
      title: TITLE,
      language: vscode.env.language,
      data: { bundle: vscode.l10n.bundle ?? {} },
      assets: { origin: webview.cspSource, script: address('webview.js'), style: address('webview.css') },
    });
  }

  draw(state: Partial<PanelState>): void {
    const changes = Object.entries(state).filter(
      ([part, value]) => !isDeepStrictEqual(value, this.drawn[part as keyof PanelState]),
    );
    this.drawn = { ...this.drawn, ...state };
    if (changes.length > 0) this.post(Object.fromEntries(changes));
  }

  /** A webview is built anew each time that it is shown. */
  redraw(): void {
    this.post(this.drawn);
  }

  /** The panel itself stays, for VS Code to restore after a reload. */
  dispose(): void {
    this.requested.dispose();
    this.closed.dispose();
  }

  private post(changes: Partial<PanelState>): void {
    const message: ToView = { type: 'update', changes };
    if (this.view?.visible) void this.view.webview.postMessage(message);
    if (!changes.saved) return;
    const covered = this.view?.visible === false ? coveredPanelOf(changes.saved) : undefined;
    if (covered ?? this.storage.get(COVERED_KEY)) void this.storage.update(COVERED_KEY, covered);
  }
}

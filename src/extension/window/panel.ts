import vscode = require('vscode');
import { EMPTY_STATE, type PanelState, type ToHost, type ToView } from '../../shared/protocol';
import { renderPage } from './page';

export const VIEW_TYPE = 'slideAndSpin.replay';
const TITLE = 'Slide & Spin';

/** Owns the one webview panel and the state it shows. A hidden webview is rebuilt from that state. */
export class Panel {
  private readonly requested = new vscode.EventEmitter<ToHost>();
  private readonly closed = new vscode.EventEmitter<void>();
  readonly onRequest = this.requested.event;
  readonly onClose = this.closed.event;

  private view?: vscode.WebviewPanel;
  private current = EMPTY_STATE;

  constructor(private readonly extensionUri: vscode.Uri) {}

  get state(): PanelState {
    return this.current;
  }

  get isOpen(): boolean {
    return this.view !== undefined;
  }

  get isFocused(): boolean {
    return this.view?.active ?? false;
  }

  show(): void {
    if (!this.view)
      return this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, vscode.ViewColumn.Beside));
    const coversEditor = this.view.viewColumn === vscode.window.activeTextEditor?.viewColumn;
    this.view.reveal(coversEditor ? vscode.ViewColumn.Beside : this.view.viewColumn);
  }

  /** Takes over a new panel, or one that VS Code has restored. */
  adopt(view: vscode.WebviewPanel): void {
    this.view = view;
    const { webview } = view;
    const dist = vscode.Uri.joinPath(this.extensionUri, 'dist');
    const address = (file: string): string =>
      webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
    const listeners = [
      webview.onDidReceiveMessage((request: ToHost) =>
        request.type === 'ready' ? this.post(this.current) : this.requested.fire(request),
      ),
      view.onDidDispose(() => {
        for (const listener of listeners) listener.dispose();
        this.view = undefined;
        this.current = EMPTY_STATE;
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

  update(changes: Partial<PanelState>): void {
    if (!this.view) return;
    this.current = { ...this.current, ...changes };
    this.post(changes);
  }

  /** The panel itself stays, for VS Code to restore after a reload. */
  dispose(): void {
    this.requested.dispose();
    this.closed.dispose();
  }

  private post(changes: Partial<PanelState>): void {
    const message: ToView = { type: 'update', changes };
    if (this.view?.visible) void this.view.webview.postMessage(message);
  }
}

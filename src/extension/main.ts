// Wires the parts together. Nothing here starts a thread, a process or a panel.

import vscode = require('vscode');
import { t, useBundle } from '../core/translate';
import type { PanelState, ToHost } from '../shared/protocol';
import { reasonOf } from '../shared/wording/names';
import { Analyst } from './analyst';
import { checkTrace } from './commands/check-trace';
import { openExample } from './commands/examples';
import { exportReplay } from './commands/export-replay';
import { JudgeCommands } from './commands/judge';
import { SOLVE_COMMANDS, SolveCommands } from './commands/solve';
import { openText } from './documents/files';
import { Inputs } from './documents/inputs';
import { Lenses } from './documents/lenses';
import { Follower } from './follower';
import { Judgings } from './judging/judgings';
import { offerAddedLanguages } from './judging/settings';
import { Solutions } from './judging/solutions';
import { Replayer } from './replayer';
import { restorePanel } from './restore';
import { UserError, showError } from './window/notifications';
import { Panel, VIEW_TYPE } from './window/panel';

/** The extension-host tests stand where the webview does. Nobody else is given this. */
export interface TestAccess {
  state(): PanelState;
  request(request: ToHost): Promise<unknown>;
}

type Action<Args extends unknown[]> = (...args: Args) => unknown;

/** Whatever goes wrong reaches the user as a sentence. */
function guarded<Args extends unknown[]>(action: Action<Args>): (...args: Args) => Promise<unknown> {
  return async (...args) => {
    try {
      return await action(...args);
    } catch (error) {
      showError(
        error instanceof UserError ? error.message : t('Slide & Spin could not finish: {0}', reasonOf(error)),
      );
      return undefined;
    }
  };
}

export function activate(context: vscode.ExtensionContext): TestAccess | undefined {
  useBundle(vscode.l10n.bundle);
  const { extensionUri } = context;
  const workerPath = context.asAbsolutePath('dist/worker.js');
  const panel = new Panel(extensionUri);
  const inputs = new Inputs();
  const replayer = new Replayer(panel, workerPath);
  const analyst = new Analyst(panel, workerPath);
  const solveCommands = new SolveCommands(panel, replayer, inputs);
  const judgings = new Judgings(panel, replayer, context.asAbsolutePath('dist/judge.js'));
  const judgeCommands = new JudgeCommands(
    panel,
    replayer,
    solveCommands,
    judgings,
    new Solutions(context.workspaceState),
  );

  const commands: Record<string, Action<unknown[]>> = {
    openExample: async (file, solves) => {
      const uri = await openExample(extensionUri, file);
      return uri && solves === true ? solveCommands.run({}, uri) : undefined;
    },
    exportReplay: (target) => exportReplay(panel, extensionUri, target),
    judgeSolution: (uri, problem) => judgeCommands.judge(uri, problem),
    runSolution: (uri, position) => judgeCommands.run(uri, position),
    checkTrace: () => checkTrace(panel),
  };
  for (const [name, wanted] of Object.entries(SOLVE_COMMANDS)) {
    commands[name] = (uri, position) => solveCommands.run(wanted, uri, position);
  }

  const request = guarded((message: ToHost) => {
    if (message.type === 'copy') return vscode.env.clipboard.writeText(message.text);
    if (message.type === 'open-input') return openText(message.text);
    if (message.type === 'export') return exportReplay(panel, extensionUri);
    return Promise.all([replayer.handle(message), analyst.handle(message), judgeCommands.handle(message)]);
  });

  context.subscriptions.push(
    ...Object.entries(commands).map(([name, action]) =>
      vscode.commands.registerCommand(`slideAndSpin.${name}`, guarded(action)),
    ),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (view, state: unknown) => restorePanel(view, state, panel, replayer),
    }),
    panel.onRequest(request),
    panel.onClose(() => {
      replayer.clear();
      analyst.dispose();
      judgings.drop();
    }),
    new Lenses(inputs, workerPath),
    new Follower(panel, replayer),
    offerAddedLanguages(),
    judgings,
    analyst,
    replayer,
    inputs,
    panel,
  );
  return context.extensionMode === vscode.ExtensionMode.Test
    ? { state: () => panel.state, request }
    : undefined;
}

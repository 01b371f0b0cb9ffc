import vscode = require('vscode');
import { changeLines } from '../documents/change-lines';
import { reveal } from '../documents/files';
import { SessionOwner } from '../owner/owner';
import { changeOf } from '../session/session';
import { suspicionOf } from '../session/suspicion';
import { mayRunCode } from '../window/trust';
import { JudgeCommand } from './judge';

/** Applies the card's fix and judges again, for the card's button and the Quick Fix alike. */
export class FixCommand {
  /** The tickets of the judgings whose fix is going in. Asking again meanwhile does nothing. */
  private readonly underWay = new Set<number | undefined>();

  constructor(
    private readonly owner: SessionOwner,
    private readonly judgeCommand: JudgeCommand,
  ) {}

  /** The file keeps the focus, so that the user sees the change and can undo it. */
  async apply(): Promise<unknown> {
    const { session } = this.owner;
    const [suspicion, ticket] = [suspicionOf(session), session.judging?.ticket];
    if (!suspicion?.fix || this.underWay.has(ticket) || !mayRunCode()) return undefined;
    const uri = vscode.Uri.parse(suspicion.uri);
    const { changes } = suspicion.fix;
    this.underWay.add(ticket);
    try {
      await reveal(uri, new vscode.Position(changes[0].line - 1, 0));
      await changeLines(uri, changes, (text) => !changeOf(suspicion, text));
      return await this.judgeCommand.judge(uri, suspicion.problem, { keepsFocus: true });
    } finally {
      this.underWay.delete(ticket);
    }
  }
}

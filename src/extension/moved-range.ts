import vscode = require('vscode');

/** Where a range is after an edit. Typing at either edge extends it. */
export function movedRange(
  range: vscode.Range,
  { range: replaced, text }: vscode.TextDocumentContentChangeEvent,
): vscode.Range {
  const lines = text.split('\n');
  const lastLength = lines[lines.length - 1].length;
  const textEnd =
    lines.length === 1
      ? replaced.start.translate(0, lastLength)
      : new vscode.Position(replaced.start.line + lines.length - 1, lastLength);
  const shifted = (position: vscode.Position): vscode.Position =>
    position.line > replaced.end.line
      ? position.translate(textEnd.line - replaced.end.line)
      : textEnd.translate(0, position.character - replaced.end.character);
  const moved = (position: vscode.Position, ifInside: vscode.Position): vscode.Position => {
    if (position.isBefore(replaced.start)) return position;
    return position.isBefore(replaced.end) ? ifInside : shifted(position);
  };
  // Whole lines put just above it push it down.
  const isPushedDown = replaced.isEmpty && text.endsWith('\n') && !range.isEmpty;
  const start =
    range.start.isEqual(replaced.start) && !isPushedDown ? range.start : moved(range.start, replaced.start);
  return new vscode.Range(start, moved(range.end, textEnd));
}

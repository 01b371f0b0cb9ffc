// VS Code gives each webview `::highlight` rules for a find widget, which this panel does not have.
// They make the browser style every element three times, which slows each step on a large board.

function dropFrom(parent: CSSStyleSheet | CSSGroupingRule): void {
  for (let index = parent.cssRules.length - 1; index >= 0; index--) {
    const rule = parent.cssRules[index];
    if (rule.cssText.startsWith('::highlight(')) parent.deleteRule(index);
    else if (rule instanceof CSSGroupingRule) dropFrom(rule);
  }
}

export function dropFindHighlights(): void {
  const sheet = document.querySelector<HTMLStyleElement>('style#_defaultStyles')?.sheet;
  if (sheet) dropFrom(sheet);
}

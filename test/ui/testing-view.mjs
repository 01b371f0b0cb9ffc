// The parts of the Testing view.

export const icon = ({ page }, name) => page.locator(`.activitybar a[aria-label^="${name}"]`);
export const gutter = ({ page }) => page.locator('.testing-run-glyph').first();
export const rows = ({ page }) => page.locator('.test-explorer .monaco-list-row');
export const row = (editor, label) => rows(editor).filter({ hasText: label }).first();
export const shows = (editor, label, state) =>
  row(editor, label).locator(`.codicon-testing-${state}-icon`).waitFor();

export async function toggleContinuousRun(editor, label) {
  await row(editor, label).hover();
  await row(editor, label)
    .getByLabel(/Continuous Run/)
    .click();
}

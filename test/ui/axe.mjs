import assert from 'node:assert/strict';
import axe from 'axe-core';
import { THEMES } from './editor.mjs';

/** What axe finds wrong with the panel as it stands. It runs in the panel's page alone, and stays loaded there. */
export async function violationsIn(editor) {
  await editor.still();
  const page = await (await editor.panel.locator('main').elementHandle()).ownerFrame();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations, passed } = await page.evaluate(async () => {
    const results = await window.axe.run('main', { resultTypes: ['violations'] });
    return { violations: results.violations, passed: results.passes.map(({ id }) => id) };
  });
  assert.ok(passed.includes('color-contrast'), 'axe did not reach the panel');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target.at(-1)} ${node.any[0]?.message ?? ''}`),
  );
}

/** All that the editor gives the panel for each theme: variables on the root, and classes on the body. */
export async function recordThemes(editor) {
  const themes = [];
  for (const [theme, name] of Object.entries(THEMES)) {
    await editor.useTheme(theme);
    const given = await editor.panel
      .locator('html')
      .evaluate((root) => ({ variables: root.style.cssText, classes: document.body.className }));
    themes.push({ name, ...given });
  }
  assert.equal(new Set(themes.map(({ variables }) => variables)).size, themes.length);
  return themes;
}

/** Puts each recorded theme on the panel in turn, so that a view is reached once for all of them. */
export async function violationsInThemes(editor, themes) {
  const found = [];
  for (const theme of themes) {
    await editor.panel.locator('html').evaluate((root, { variables, classes }) => {
      root.style.cssText = variables;
      document.body.className = classes;
    }, theme);
    found.push(...(await violationsIn(editor)).map((violation) => `${theme.name}: ${violation}`));
  }
  return found;
}

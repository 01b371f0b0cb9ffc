import assert from 'node:assert/strict';
import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds wrong with the panel as it stands. */
export async function violationsIn(editor) {
  await editor.still();
  const { violations, passes } = await new AxeBuilder({ page: editor.page })
    .include(['iframe.webview', '#active-frame', 'main'])
    .analyze();
  assert.ok(
    passes.some(({ id }) => id === 'color-contrast'),
    'axe did not reach the panel',
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target.at(-1)} ${node.any[0]?.message ?? ''}`),
  );
}

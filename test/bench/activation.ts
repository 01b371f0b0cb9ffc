// Runs in the extension host, where nothing has activated the extension yet.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { extension } from '../support/host';

const EDITOR_START_MS = 8000;

export async function run() {
  await sleep(EDITOR_START_MS);
  assert.equal(extension.isActive, false);
  const started = performance.now();
  await extension.activate();
  console.log(
    `activation in an idle editor, loading included: ${(performance.now() - started).toFixed(1)} ms`,
  );
  fs.writeFileSync(process.env.RESULT_FILE, JSON.stringify({ passes: 1, failures: 0, pending: 0 }));
}

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
/** Longer than the extension waits for changes to stop coming. */
const NOTICING_MS = 700;

/** Retries a check until it stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

export const settlesOn = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

/** An editor starts to watch a folder in its own time, and never tells of a change before that. So this repeats one. */
export function changeUntilNoticed(change, check) {
  return eventually(async () => {
    change();
    await sleep(NOTICING_MS);
    await check();
  });
}

import assert from 'node:assert/strict';
import { runProcess } from '../../src/judge/running/process';

const { signal } = new AbortController();
const run = (script, timeoutMs) => runProcess(['sh', '-c', script], { cwd: '.', timeoutMs, signal });

// Elsewhere the clock is all that there is.
if (process.platform === 'linux')
  describe('the time of a run', () => {
    const SPIN = 'i=0; while [ $i -lt 9000 ]; do i=$((i+1)); done';

    it('leaves out the time for which it did not have the processor', async () => {
      const { exceeded, ms } = await run(`for n in 1 2 3 4 5 6 7 8; do ${SPIN}; sleep 0.1; done`, 700);
      assert.deepEqual([exceeded, ms < 700], [undefined, true]);
    });

    it('counts the time of a child', async () => {
      const { ms } = await run(`sh -c 'ulimit -t 1; while :; do :; done'; true`, 5000);
      assert.ok(ms > 800, `${ms} ms`);
    });

    it('ends a run that only waits', async () => assert.equal((await run('sleep 60', 100)).exceeded, 'time'));
  });

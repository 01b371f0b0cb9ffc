import assert from 'node:assert/strict';
import { setImmediate as tick } from 'node:timers/promises';
import { times } from '../../src/core/arrays';
import { Random } from '../../src/core/random';
import { Seats } from '../../src/judge/batch/seats';

describe('the seats of a batch', () => {
  it('fills every seat, runs nothing beside a job that is alone, and survives jobs that throw', async () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = new Random(seed);
      const count = 1 + (seed % 4);
      const seats = new Seats(count);
      let [working, most, timings, wanted] = [0, 0, 0, 0];
      const work = async (limit) => {
        most = Math.max(most, ++working);
        for (let steps = random.between(1, 4); steps > 0; steps--) {
          await tick();
          assert.ok(working <= limit);
        }
        working--;
      };
      const job = async (index) => {
        await work(count);
        for (let turns = random.between(0, 2); turns > 0; turns--) {
          wanted++;
          await seats.alone(async () => {
            await work(1);
            timings++;
            if (index === 3) throw new Error('planned');
          });
          await work(count);
        }
      };
      const ends = await Promise.allSettled(times(9, (index) => seats.inSeat(() => job(index))));
      for (const end of ends) if (end.status === 'rejected') assert.equal(end.reason.message, 'planned');
      assert.deepEqual([most, timings], [count, wanted]);
    }
  });
});

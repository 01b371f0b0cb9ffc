import { CAUSES, FAULTS, assertBlames, suspectsFor } from '../support/crash';
import { useOwnTemp } from '../support/temp';

describe('the line of a crash on Windows', () => {
  useOwnTemp();

  it('is found with MinGW, which has no sanitizers', async () => {
    const ways = Object.keys(CAUSES);
    const all = await suspectsFor({ path: '내 풀이.cpp', text: FAULTS }, ways);
    ways.forEach((way, index) => assertBlames(way, all[index]));
  });
});

import assert from 'node:assert/strict';
import { EASY, HARD } from '../../src/core/problems/best-tile';
import { PROBLEMS } from '../../src/core/problems/registry';
import { searchTiles } from '../../src/core/tiles/search';
import { fitOf } from '../../src/judge/guess/fit';
import { guessProblem } from '../../src/judge/guess/guess';
import { probesOf } from '../../src/judge/guess/probes';
import { rank } from '../../src/judge/guess/ranking';
import { pushCase } from '../solutions/push/cases.mjs';
import { cSolution } from '../support/solutions.mjs';

const guess = (text) => guessProblem({ path: 'a.c', text }, new AbortController().signal);

/** For a program that answers the inputs of one problem, with `print`, and no others. */
function rankingOf(id, print = ({ expected }) => expected) {
  const own = probesOf(PROBLEMS.find((problem) => problem.id === id));
  const outputs = new Map(own.map((probe, index) => [probe.input, print(probe, index)]));
  const fitsOf = (problem) =>
    probesOf(problem).map(({ input, expected }) => [input, fitOf(outputs.get(input) ?? '', expected, false)]);
  return rank(PROBLEMS.map((problem) => ({ problem: problem.id, fits: new Map(fitsOf(problem)) })));
}

describe('the problem of a solution that names none', () => {
  it('is clear from right answers, unless it may be a larger problem solved wrongly', () => {
    for (const { id } of PROBLEMS) {
      const { ranked, clear } = rankingOf(id);
      assert.deepEqual([ranked[0], ranked.length], [id, PROBLEMS.length]);
      assert.equal(clear, id === 12208 ? undefined : id);
    }
  });

  it('is told by boards on which a move more or less does not turn five moves into ten', () => {
    for (const { input } of probesOf(EASY)) {
      const best = searchTiles(EASY.parse(input)[0].board, HARD.moves).bestByMoves;
      assert.deepEqual([best[4], best[6], best[9], best[10]], [best[5], best[5], 2 * best[5], 2 * best[5]]);
    }
  });

  it('is left open by answers of both kinds, or by a missing heading', () => {
    const mixed = rankingOf(12100, ({ expected }, index) => String(expected * (index === 0 ? 2 : 1)));
    assert.deepEqual([mixed.clear, mixed.ranked.slice(0, 2)], [undefined, [12100, 12094]]);
    const bare = rankingOf('swea-6109', ({ expected }) => expected.replace(/#.*\n/g, ''));
    assert.deepEqual([bare.clear, new Set(bare.likely)], [undefined, new Set(['swea-6109', 12209, 12208])]);
  });

  const programs = [
    [12094, ''],
    [12100, 'one-move-too-many'],
    [12100, 'debug-print'],
    [14891, 'poles-swapped'],
    [15662, 'one-hop'],
  ];
  for (const [problem, slip] of programs)
    it(`is found for ${problem} ${slip}`, async () => {
      assert.equal((await guess(cSolution(problem, slip))).clear, problem);
    });

  it('is found for a wrong move, and not for a program that prints a constant or does not compile', async () => {
    assert.equal((await guess(pushCase('c-pointer-merges-again').text)).clear, 'codetree-one-trial');
    assert.equal((await guess('#include <stdio.h>\nint main(void) { puts("8"); }')).clear, undefined);
    const { clear, compiler } = await guess('int main() {');
    assert.deepEqual([clear, compiler.errors.length > 0], [undefined, true]);
  });
});

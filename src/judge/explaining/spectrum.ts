// One run makes many moves, and the rules say which are wrong. A line is suspect if the wrong ones
// run it and the right ones do not; the measure is Ochiai's.

import type { Suspect } from '../../shared/where';
import type { StageFinding } from '../checking/inspection';

const LEAST_CONTRAST = 0.3;

export function spectrumOf(
  wrong: readonly ReadonlySet<number>[],
  right: readonly ReadonlySet<number>[],
): Required<Pick<StageFinding, 'region' | 'suspects'>> {
  const count = (steps: readonly ReadonlySet<number>[], line: number): number =>
    steps.filter((lines) => lines.has(line)).length;
  const ranked = [...new Set(wrong.flatMap((lines) => [...lines]))]
    .map((line) => ({ line, bad: count(wrong, line), good: count(right, line) }))
    .map((each) => ({ ...each, score: each.bad / Math.sqrt(wrong.length * (each.bad + each.good)) }))
    .sort((a, b) => b.score - a.score || a.line - b.line);
  const suspects = ranked.flatMap(({ line, bad, good }): Suspect[] => {
    const [inWrong, inRight] = [bad / wrong.length, good / right.length];
    return inWrong - inRight >= LEAST_CONTRAST ? [{ line, reason: { code: 'runs-when-wrong' } }] : [];
  });
  return { region: ranked.map(({ line }) => line), suspects };
}

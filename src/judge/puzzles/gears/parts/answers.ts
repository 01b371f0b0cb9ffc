// The checks from a program's answers alone, for when its train cannot be seen. No turn changes a gear with
// all teeth alike, so such gears show the points. Among them, eight turns bring each tooth of one gear to
// the top. Once both of those hold, a wrong answer to one turn is the spread's.

import { times } from '../../../../core/arrays';
import { TEETH } from '../../../../core/gears/train';
import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../../core/puzzle';
import { CHECK_IDS, type Check, type CheckId, type Evidence, type Fault } from '../../../../shared/where';
import type { Inspection, Reply } from '../../../checking/inspection';
import { rightAnswer } from '../../../checking/cases';
import { GEAR_COUNT, MARKED_GEAR, SPINS, singleTurns } from './probes';
import { WAYS, checkOfSpin, checkOfWay, gearsTowards, isUnmeshed } from './turns';

const ALL_SOUTH = 0xff;

const passes = ({ trial }: Reply): boolean => trial.verdict === 'accepted';

/** The gears whose bits are set in `south` are all S. The first of the others is turned. */
function alike(south: number): GearsPuzzle {
  const gears = times(GEAR_COUNT, (gear) => ((south >> gear) & 1 ? ALL_SOUTH : 0));
  return { kind: 'gears', gears, turns: [{ gear: Math.max(gears.indexOf(0), 0), spin: 1 }] };
}

/** Where each gear has a bit of the score, and the points are right, the answer names the gears that end wrong. */
function gearsDiffer(problem: GearsProblem, puzzle: GearsPuzzle, { answer }: Reply): Evidence | undefined {
  const indices = [...puzzle.gears.keys()];
  const hasBits = indices.length > 1 && indices.every((gear) => problem.points(gear) === 2 ** gear);
  if (!hasBits || !times(2 ** indices.length, String).includes(answer)) return undefined;
  const wrongBits = Number(answer) ^ Number(rightAnswer(problem, puzzle));
  return { kind: 'gears-differ', gears: indices.filter((gear) => wrongBits & problem.points(gear)) };
}

/** Not if they are the right points in another order, or none, as misread gears would give. */
function hasWrongPoints(replies: readonly Reply[], { points }: GearsProblem): boolean {
  const own = times(GEAR_COUNT, (gear) => Number(replies[2 ** gear].answer));
  return own.every((each) => each > 0) && [...own].sort().join() !== times(GEAR_COUNT, points).sort().join();
}

export async function checkByAnswers(
  inspection: Inspection<GearsPuzzle>,
  problem: GearsProblem,
): Promise<{ checks: Check[]; faults: Fault[] }> {
  const faults: Fault[] = [];
  const right: CheckId[] = [];
  const result = (): { checks: Check[]; faults: Fault[] } => ({
    checks: CHECK_IDS.gears.map((id) => {
      const isWrong = faults.some(({ checks }) => checks.includes(id));
      return { id, state: isWrong ? 'wrong' : right.includes(id) ? 'right' : 'unsettled' };
    }),
    faults,
  });
  const firstFailure = async (id: CheckId, puzzles: readonly GearsPuzzle[]): Promise<Fault | undefined> => {
    const replies = await inspection.ask(puzzles);
    const at = replies.findIndex((reply) => !passes(reply));
    if (at < 0) return undefined;
    const example = gearsDiffer(problem, puzzles[at], replies[at]);
    return { part: 'rules', checks: [id], example, input: problem.write([puzzles[at]]) };
  };

  const ofAlike = await inspection.ask(times(2 ** GEAR_COUNT, alike));
  if (hasWrongPoints(ofAlike, problem)) faults.push({ part: 'score', checks: ['score'] });
  if (!ofAlike.every(passes)) return result();

  const ofSpins: (Fault | undefined)[] = [];
  for (const spin of SPINS) {
    const gears = times(GEAR_COUNT, (gear) => (gear === 0 ? MARKED_GEAR : 0));
    const turnings = times(TEETH, (count) => times(count + 1, () => ({ gear: 0, spin })));
    const unmeshed = singleTurns().filter((each) => isUnmeshed(each) && each.turns[0].spin === spin);
    const fault = await firstFailure(
      checkOfSpin(spin),
      turnings.map((turns) => ({ kind: 'gears', gears, turns })),
    );
    if (!fault && (await inspection.ask(unmeshed)).every(passes)) right.push(checkOfSpin(spin));
    ofSpins.push(fault);
  }
  // If both fail, the gear may have been misread, or the wrong tooth scored.
  if (ofSpins.includes(undefined)) faults.push(...ofSpins.flatMap((fault) => fault ?? []));
  if (ofSpins.every((fault) => !fault))
    for (const way of WAYS) {
      // From the far end, the turn has no other side to spread to.
      const fromEnd = singleTurns().filter(
        (each) => !isUnmeshed(each) && gearsTowards(each, way).length === GEAR_COUNT - 1,
      );
      const fault = await firstFailure(checkOfWay(way), fromEnd);
      if (fault) faults.push(fault);
    }
  // A fault that none of this has met may be anywhere.
  if (faults.length > 0) right.push(...(right.length === SPINS.length ? (['input', 'score'] as const) : []));
  else {
    right.length = 0;
    const [reply] = await inspection.ask([inspection.puzzle]);
    const example = gearsDiffer(problem, inspection.puzzle, reply);
    if (example) faults.push({ checks: [], example });
  }
  return result();
}

import { type Gear, LEFT_TOOTH, RIGHT_TOOTH, type Spread, type Turn, poleOf } from '../../core/gears/train';
import { type Solved, isPartial } from '../../core/task';
import { largestTile, sameBoard } from '../../core/tiles/board';
import { type Move, mergedCells } from '../../core/tiles/move';
import { type Timeline, boardAt } from '../../core/timeline';
import { t } from '../../core/translate';
import { directionName, spinName } from './names';

function describeMove(move: Move): string {
  const merges = mergedCells(move).size;
  const count = merges === 0 ? t('no merge') : merges === 1 ? t('1 merge') : t('{0} merges', merges);
  return t(
    '{0}: {1}, largest tile {2}',
    directionName(move.direction),
    sameBoard(move.before, move.after) ? t('nothing moves') : count,
    largestTile(move.after),
  );
}

/** Why a replay has no move. */
export function describeNoMove(solved: Solved): string {
  return isPartial(solved)
    ? t('No larger tile was found before the search was stopped.')
    : t('No move is needed: no sequence within the limit makes a larger tile.');
}

export function describeDriver({ gear, spin }: Turn): string {
  return t('Gear {0} {1}', gear + 1, spinName(spin));
}

export function describeTurned({ gear, spin, first, last }: Spread): string {
  if (first === last) return t('Gear {0} turns {1}, alone.', gear + 1, spinName(spin));
  return t(
    'Gear {0} turns {1}; gears {2}–{3} turn together, in alternate directions.',
    gear + 1,
    spinName(spin),
    first + 1,
    last + 1,
  );
}

/** Why the spread ends where it does, on each side that has a neighbour. */
export function describeStops({ gear, first, last }: Spread, before: readonly Gear[]): string {
  const stops = [
    ...(first > 0
      ? [
          t(
            'It stops between gears {0} and {1}: {2} meets {2}.',
            first,
            first + 1,
            poleOf(before[first], LEFT_TOOTH),
          ),
        ]
      : []),
    ...(last + 1 < before.length
      ? [
          t(
            'It stops between gears {0} and {1}: {2} meets {2}.',
            last + 1,
            last + 2,
            poleOf(before[last], RIGHT_TOOTH),
          ),
        ]
      : []),
  ];
  if (before.length === 1) return t('There is no neighbour to compare with.');
  if (stops.length === 0) return t('Every touching pair differs, so the turn spreads to both ends.');
  const reachesEnd = (first === 0 && gear > 0) || (last + 1 === before.length && last > gear);
  return [...stops, ...(reachesEnd ? [t('On the other side it runs to the end.')] : [])].join(' ');
}

export function describeStep(timeline: Timeline, step: number): string {
  if (timeline.kind === 'tiles') {
    return step === 0
      ? t('Input: largest tile {0}', largestTile(boardAt(timeline, 0)))
      : describeMove(timeline.moves[step - 1]);
  }
  const { spreads, scores } = timeline.result;
  return step === 0
    ? t('Input: score {0}', scores[0])
    : t('{0}: score {1}', describeDriver(spreads[step - 1]), scores[step]);
}

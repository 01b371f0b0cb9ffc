import { t } from '../../core/translate';
import type { MistakeId } from '../report';

export function explainMistake(mistake: MistakeId): string {
  const sentences: Record<MistakeId, string> = {
    'chain-merge': t('A tile made in this move merges again in the same move: 2 2 4 becomes 8, not 4 4.'),
    'full-collapse': t('The move repeats until the row stops changing: 2 2 2 2 becomes 8, not 4 4.'),
    'no-merge-across-gap': t('Tiles merge only if they touched before the slide: 2 0 2 becomes 2 2, not 4.'),
    'fixed-pairs': t(
      'Tiles are taken two at a time, so a pair behind an odd tile is missed: 4 2 2 stays, instead of becoming 4 4.',
    ),
    'merge-from-far-end': t(
      'Of three equal tiles, the two far from the wall merge: 2 2 2 pushed left becomes 2 4, not 4 2.',
    ),
    'merged-flags-kept': t(
      'The “already merged” marks are never cleared, so they block merges in later moves.',
    ),
    'gap-after-merge': t('A merge leaves a gap that is never closed: 2 2 4 becomes 4 0 4, not 4 4 0.'),
    'directions-mixed-up': t(
      'The directions are mixed up: the board is pushed rightly, but not the way that the input asks for.',
    ),
    'board-left-turned': t(
      'The right board comes out rotated, mirrored or transposed: it is not turned back after the move, or is printed in another order.',
    ),
    'tile-overflow': t(
      'Two tiles of 2^30 make 2^31, which overflows a 32-bit int. Keep and print tiles as 64-bit numbers.',
    ),
    'board-not-restored': t(
      'The board is not restored after a branch, or is restored from a single backup that deeper calls overwrite, so the next direction starts from the wrong board.',
    ),
    'one-move-too-many': t('The search goes one move deeper than the problem allows.'),
    'one-move-too-few': t('The search stops one move short of what the problem allows.'),
    'scored-only-at-full-depth': t(
      'Moves that change nothing are skipped and only the last depth is scored, so a board that cannot move gives 0.',
    ),
    'starting-tiles-ignored': t(
      'The best is updated only on a merge, so a tile that is there from the start never counts.',
    ),
    'never-repeats-direction': t(
      'The same direction is never tried twice in a row, though the second push can merge what the first one made.',
    ),
    'axes-must-alternate': t(
      'Horizontal and vertical moves are made to alternate, though two in a row on one axis can merge more.',
    ),
    'cut-when-no-growth': t(
      'A branch is dropped when its largest tile did not just grow, though a quiet move can set up a merge.',
    ),
    'per-depth-record': t(
      'A board is dropped when its largest tile is below the best seen at that depth, though it can still catch up.',
    ),
    greedy: t(
      'Only the direction that looks best right now is followed, though a worse-looking one can win later.',
    ),
    'compared-after-turning': t(
      'The chosen gear turns first and its new teeth are compared; the teeth from before the turn must be.',
    ),
    'turned-while-spreading': t(
      'Each neighbour turns before it is compared with the next; all comparisons must come before any gear turns.',
    ),
    'one-hop': t(
      'Only the direct neighbours turn; the turn must go on spreading while the touching teeth differ.',
    ),
    'spread-does-not-stop': t('The turn carries on past an equal pair of teeth, where it must stop.'),
    'stale-plan': t(
      'The directions of the last turn are kept, so gears that this turn does not reach turn again.',
    ),
    'smearing-shift': t(
      'The teeth are shifted in place from the wrong end, so one tooth overwrites the others.',
    ),
    'driver-turned-twice': t(
      'The chosen gear turns twice: once in the pass to the left and once in the pass to the right.',
    ),
    'directions-swapped': t(
      'Clockwise and counter-clockwise are swapped: 1 must move the last tooth to the front.',
    ),
    'wrong-contact-tooth': t(
      'The wrong teeth are compared: tooth 2 of a gear touches tooth 6 of the gear on its right, counting from 0.',
    ),
    'wrong-weights': t(
      'The points are wrong: the gears score 1, 2, 4 and 8 in problem 14891, and 1 each in 15662.',
    ),
    'poles-swapped': t('N is scored instead of S: a gear scores when its top tooth is 1.'),
  };
  return sentences[mistake];
}

// The answer that the text gives for the case, held to ours.

import type { JSX } from 'preact';
import { problemById } from '../core/problems/registry';
import { problemAnswered } from '../core/stated-answer';
import { type Solved, type SolvedPush, isPartial, ownLimitOf } from '../core/task';
import type { Board } from '../core/tiles/board';
import { t } from '../core/translate';
import type { Origin } from '../shared/protocol';
import { describeDifference, describeShape } from '../shared/wording/boards';

type Stated = NonNullable<Origin['stated']>;

/** A stated board that is wrong, and of the size to stand beside ours. */
export function wrongStatedBoard(solved: Solved, stated: Stated | undefined): Board | undefined {
  if (solved.kind !== 'push' || typeof stated?.value !== 'object') return undefined;
  const [own, right] = [stated.value, solved.result.board];
  return !describeShape(own, right) && describeDifference(own, right) ? own : undefined;
}

function StatedBoard({ solved, board }: { solved: SolvedPush; board: Board }): JSX.Element {
  const difference = describeDifference(board, solved.result.board);
  return difference ? (
    <>
      <p class="stated bad">✗ {t('stated board is wrong')}</p>
      <p class="difference">{difference}</p>
    </>
  ) : (
    <p class="stated good">✓ {t('stated board agrees')}</p>
  );
}

/** It is judged as its lens judges it, and names the problem wherever that is not the one on show. */
export function StatedAnswer({
  solved,
  stated: { value, answers },
}: {
  solved: Solved;
  stated: Stated;
}): JSX.Element | null {
  if (typeof value !== 'number')
    return solved.kind === 'push' ? <StatedBoard solved={solved} board={value} /> : null;
  if (ownLimitOf(solved) !== undefined || isPartial(solved)) return null;
  const shown = answers.filter(({ problem }) => problem === solved.problem);
  const rightFor = problemAnswered(value, [...shown, ...answers]);
  const other = problemById(rightFor ?? answers[0].problem).title();
  if (rightFor === undefined) {
    const verdict =
      shown.length > 0 ? t('stated {0} is wrong', value) : t('stated {0} is wrong for {1}', value, other);
    return <p class="stated bad">✗ {verdict}</p>;
  }
  const verdict =
    rightFor === solved.problem ? t('stated {0} agrees', value) : t('stated {0} is for {1}', value, other);
  return <p class="stated good">✓ {verdict}</p>;
}

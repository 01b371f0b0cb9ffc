// The program's own board or gears at this line, and what the rules give beside them.

import type { JSX } from 'preact';
import { t } from '../../core/translate';
import type { State } from '../../shared/guide';
import type { NumberedMove, OwnState, Scene } from '../../shared/scene';
import { type Side, compared } from '../../shared/sections/blocks';
import { Boards, Trains, differences } from '../side-by-side';
import { drive } from './drive';
import { TrainFigure } from './train-figure';

function labelOf({ name, seenAt }: OwnState): string {
  return seenAt === undefined ? t('{0} now', name) : t('{0} at line {1}', name, seenAt);
}

function onPick(cell: number): void {
  drive({ type: 'step-to-change', cell });
}

/** Nothing here is marked as differing, since the move may be half made. */
export function Present({
  scene: { own, underWay, finished, isTrain },
}: {
  scene: Scene;
}): JSX.Element | null {
  const move = underWay ?? (finished?.verdict === 'wrong' ? undefined : finished);
  const ruled: Side<State>[] = move?.right ? [{ label: t('By the rules'), state: move.right }] : [];
  if (isTrain) {
    const changed = own?.was ? [...differences(own.state, own.was)].at(0) : undefined;
    const centre = changed ?? (underWay ?? finished)?.turn?.gear ?? 0;
    return (
      <>
        {own && (
          <TrainFigure
            label={labelOf(own)}
            gears={own.state[0]}
            was={own.was?.[0]}
            centre={centre}
            onPick={onPick}
          />
        )}
        {ruled.map(({ label, state }) => (
          <TrainFigure label={label} gears={state[0]} centre={centre} />
        ))}
      </>
    );
  }
  const sides = [
    ...(own
      ? [
          {
            label: labelOf(own),
            state: own.state,
            written: own.was && differences(own.state, own.was),
            onPick,
          },
        ]
      : []),
    ...(move ? [{ label: t('Before'), state: move.before }] : []),
    ...ruled,
  ];
  return sides.length > 0 ? <Boards key={own === undefined} sides={sides} /> : null;
}

export function WrongResult({ move: { before, after, right, turn } }: { move: NumberedMove }): JSX.Element {
  const made: Side<State>[] = right
    ? compared(after, right)
    : [{ label: t('Your program'), state: after, tone: 'wrong' }];
  const sides = [{ label: t('Before'), state: before }, ...made];
  if (!turn) return <Boards sides={sides} />;
  return (
    <Trains
      sides={sides.map((side: Side<State>) => ({ ...side, state: side.state[0], other: side.other?.[0] }))}
    />
  );
}

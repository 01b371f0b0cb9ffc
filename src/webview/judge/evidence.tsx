// The boards and gears that a run showed.

import type { JSX } from 'preact';
import type { Solved } from '../../core/task';
import type { Board } from '../../core/tiles/board';
import { winningCell } from '../../core/tiles/lineage';
import { playMoves } from '../../core/tiles/move';
import { t } from '../../core/translate';
import type { Evidence } from '../../shared/where';
import { ARROWS, directionName } from '../../shared/wording/names';
import { describeNoMove } from '../../shared/wording/steps';
import { Boards, BoardsSideBySide, type Side, Trains, TrainsSideBySide, differences } from '../side-by-side';

/** `lostAt` counts from 0. */
export function WinningLine({ solved, lostAt }: { solved?: Solved; lostAt?: number }): JSX.Element | null {
  if (!solved) return null;
  if (solved.kind === 'gears') return <p>{t('The replay below shows every turn by the rules.')}</p>;
  if (solved.kind === 'push') return null;
  const { moves, answer } = solved.result;
  if (moves.length === 0) return <p>{describeNoMove(solved)}</p>;
  return (
    <figure>
      <figcaption>{t('The winning line, which makes {0}', answer)}</figcaption>
      <ol class="moves">
        {moves.map((direction, index) => (
          <li class={index === lostAt ? 'bad' : undefined}>
            <span aria-hidden="true">{ARROWS[direction]}</span> {directionName(direction)}
            {index === lostAt && ' ✗'}
          </li>
        ))}
      </ol>
    </figure>
  );
}

function LostLine({ solved, step }: { solved?: Solved; step: number }): JSX.Element | null {
  const move = solved?.kind === 'tiles' && playMoves(solved.board, solved.result.moves).at(step);
  if (!move) return null;
  const sides = [
    { board: move.before, label: step === 0 ? t('Input') : `✓ ${t('After move {0}', step)}` },
    { board: move.after, label: `✗ ${t('Never made')}` },
  ];
  return (
    <>
      <WinningLine solved={solved} lostAt={step} />
      <Boards sides={sides} />
    </>
  );
}

function withLargestTile(board: Board): Side {
  return { board, label: t('Your program'), traits: { followed: new Set([winningCell(board)]) } };
}

function damagedSides({ right, own, after }: Extract<Evidence, { kind: 'damaged-start' }>): Side[] {
  const traits = own && { differs: differences(own, right) };
  return [
    { board: right, label: `✓ ${t('Right start')}`, traits },
    ...(own ? [{ board: own, label: `✗ ${t('Your start')}`, traits }] : []),
    { board: after, label: t('Your next board') },
  ];
}

/** `solved` is the counterexample's. */
export function EvidenceView({
  evidence,
  solved,
}: {
  evidence: Evidence;
  solved?: Solved;
}): JSX.Element | null {
  const wrongLabel = t('Your program');
  switch (evidence.kind) {
    case 'wrong-move':
      return <BoardsSideBySide {...evidence} wrong={evidence.own} wrongLabel={wrongLabel} />;
    case 'wrong-turn':
      return <TrainsSideBySide {...evidence} wrong={evidence.own} wrongLabel={wrongLabel} />;
    case 'misread-board':
      return (
        <BoardsSideBySide
          {...evidence}
          wrong={evidence.own}
          wrongLabel={wrongLabel}
          rightLabel={t('Input')}
        />
      );
    case 'misread-train':
      return (
        <TrainsSideBySide
          {...evidence}
          wrong={evidence.own}
          wrongLabel={wrongLabel}
          rightLabel={t('Input')}
        />
      );
    case 'damaged-start':
      return <Boards sides={damagedSides(evidence)} />;
    case 'lost-line':
      return <LostLine solved={solved} step={evidence.step} />;
    case 'too-deep':
    case 'misscored-board':
      return <Boards sides={[withLargestTile(evidence.own)]} />;
    case 'misscored-train':
      return <Trains columns={[{ gears: evidence.own, label: wrongLabel }]} />;
    case 'one-sided': {
      const failing =
        solved && solved.kind !== 'gears' ? [{ board: solved.board, label: `✗ ${t('Fails')}` }] : [];
      return <Boards sides={[...failing, { board: evidence.passing, label: `✓ ${t('Passes')}` }]} />;
    }
    case 'gears-differ':
      return null;
  }
}

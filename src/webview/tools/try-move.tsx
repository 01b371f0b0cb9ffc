import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type SolvedTiles, isPartial } from '../../core/task';
import { type Direction, largestTile } from '../../core/tiles/board';
import type { Hint } from '../../core/tiles/hints';
import { readSequence } from '../../core/tiles/sequence';
import { type TilesTimeline, boardAt } from '../../core/timeline';
import { t } from '../../core/translate';
import { ARROWS, directionName, moveCount } from '../../shared/wording/names';
import { Button } from '../buttons';
import { hasHost } from '../host';
import type { Playback } from '../playback';
import { type HintsHere, lookaheadAt } from '../tiles/use-hints';
import { DetourButtons } from './detour-buttons';

const PAD: readonly [Direction, string][] = [
  ['U', 'W'],
  ['L', 'A'],
  ['D', 'S'],
  ['R', 'D'],
];

type Play = (steps: readonly Direction[]) => void;

function playerOf({ dispatch }: Playback<TilesTimeline>): Play {
  return (steps) => dispatch({ type: 'try', own: { kind: 'tiles', steps } });
}

interface PadProps {
  readonly left: number;
  readonly play: Play;
  readonly hasHints?: boolean;
  readonly next?: readonly Hint[];
  /** How far the hints look, if that is not to the limit. */
  readonly within?: number;
}

function describeOutlook(best: number, loses: boolean, within?: number): string {
  if (within !== undefined) return t('{0} within {1}', best, moveCount(within));
  return loses ? t('only {0} is still reachable', best) : t('{0} is still reachable', best);
}

function Pad({ left, play, hasHints, next, within }: PadProps): JSX.Element {
  const bestHere = Math.max(...(next ?? []).map(({ best }) => best));
  return (
    <div class={hasHints ? 'pad' : 'pad plain'} role="group" aria-label={t('Your move')}>
      {PAD.map(([direction, key]) => {
        const best = next?.find((hint) => hint.direction === direction)?.best;
        const loses = within === undefined && best !== undefined && best < bestHere;
        const outlook = best === undefined ? '' : `: ${describeOutlook(best, loses, within)}`;
        const label = directionName(direction) + outlook;
        return (
          <button
            class={`pad-${direction} ${loses ? 'loses' : ''}`}
            aria-label={label}
            title={label}
            aria-keyshortcuts={key}
            aria-disabled={left === 0}
            onClick={() => left > 0 && play([direction])}
          >
            <kbd>{key}</kbd>
            <span class="arrow">{ARROWS[direction]}</span>
            <span class="hint">
              {best === undefined ? (left > 0 && hasHints ? '…' : '') : `${loses ? '✗ ' : ''}${best}`}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function SequenceForm({ left, play }: { left: number; play: Play }): JSX.Element {
  const [text, setText] = useState('');
  const [error, setError] = useState('');
  const submit = (): void => {
    const sequence = readSequence(text);
    if ('unknown' in sequence)
      return setError(
        t(
          '“{0}” at place {1} is not a move. Use L, R, U, D, arrows or 상하좌우.',
          sequence.unknown,
          sequence.place,
        ),
      );
    if (sequence.moves.length > left)
      return setError(
        t('That is {0}, with only {1} left from this step.', moveCount(sequence.moves.length), left),
      );
    setError('');
    play(sequence.moves);
  };
  return (
    <>
      <div class="row">
        <input
          class="grow"
          type="text"
          aria-label={t('Sequence of moves')}
          placeholder="LUUR, ←↑↑→, 좌상상우"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && submit()}
        />
        <Button onClick={submit}>{t('Apply')}</Button>
      </div>
      {error && (
        <p class="bad" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

/** Where the input gives the move, there is no limit to keep to and no best tile to lose. */
export function TryFreely({ playback }: { playback: Playback<TilesTimeline> }): JSX.Element {
  const play = playerOf(playback);
  return (
    <div class="stack">
      <div class="try">
        <Pad left={Infinity} play={play} />
        <div class="stack">
          <p class="muted">
            {t('Your moves go on from this step. From the input, they replace the given move.')}
          </p>
        </div>
      </div>
      <div class="row">
        <DetourButtons playback={playback} returnLabel={t('Return to the given move')} />
      </div>
      <SequenceForm left={Infinity} play={play} />
    </div>
  );
}

export function TryMove({
  playback,
  solved,
  hints,
  failure,
  lostAt,
}: { playback: Playback<TilesTimeline>; solved: SolvedTiles } & HintsHere): JSX.Element {
  const { timeline, cursor } = playback;
  const left = solved.limit - cursor.step;
  const play = playerOf(playback);
  const finish = [...(hints?.next ?? [])]
    .sort((a, b) => b.best - a.best || a.moves.length - b.moves.length)
    .at(0);
  const canImprove = finish !== undefined && finish.best > largestTile(boardAt(timeline, cursor.step));
  const { answer } = solved.result;
  const lookahead = lookaheadAt(solved, cursor.step);
  const within = lookahead < left ? lookahead : undefined;
  return (
    <div class="stack">
      <div class="try">
        <Pad left={left} play={play} hasHints={hasHost} next={hints?.next} within={within} />
        <div class="stack">
          <p>
            <strong>{t('{0} left.', moveCount(left))}</strong>{' '}
            {hasHost && left > 0 && (
              <span class="muted">
                {within === undefined
                  ? t('Each direction shows the best tile still reachable.')
                  : t(
                      'The search was stopped, so each direction shows the best tile within {0}.',
                      moveCount(within),
                    )}
              </span>
            )}
          </p>
          <p role="status" class={failure || lostAt ? 'bad' : 'good'}>
            {failure ??
              (lostAt
                ? `✗ ${t('Move {0} threw {1} away.', lostAt, answer)}`
                : hints && !isPartial(solved) && `✓ ${t('{0} is still reachable', answer)}`)}
          </p>
        </div>
      </div>
      <div class="row">
        {hasHost && (
          <Button disabled={!canImprove} onClick={() => play(finish?.moves ?? [])}>
            {within === undefined ? t('Finish optimally') : t('Play the best found')}
          </Button>
        )}
        <DetourButtons playback={playback} returnLabel={t('Return to the best line')} />
      </div>
      <SequenceForm left={left} play={play} />
    </div>
  );
}

// The panel while the user's program is stepped through. The debugger owns the cursor.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/translate';
import type { Scene } from '../../shared/scene';
import { ARROWS, directionName } from '../../shared/wording/names';
import {
  describeFinished,
  describeLack,
  describeLandmark,
  describeReach,
  describeUnderWay,
} from '../../shared/wording/stepping';
import { Button, IconButton } from '../buttons';
import { send } from '../host';
import { useReplayKeys } from '../keys';
import { StepSlider } from '../step-slider';
import { drive, useHeldFocus } from './drive';
import { Present, WrongResult } from './figures';

interface Props {
  readonly scene: Scene;
}

function goTo(step: number): void {
  drive({ type: 'step-to', step });
}

function goBy(by: number): void {
  drive({ type: 'step-by', by: by < 0 ? -1 : 1 });
}

function Slider({ scene: { step, steps } }: Props): JSX.Element {
  // The thumb stays under the pointer while the debugger catches up.
  const [dragged, setDragged] = useState<number>();
  return (
    <div class="controls" role="group" aria-label={t('Steps of your program')}>
      <IconButton icon="previous" label={t('Previous')} disabled={step === 1} onClick={() => goBy(-1)} />
      <IconButton icon="next" label={t('Next')} disabled={step === steps} onClick={() => goBy(1)} />
      <StepSlider
        step={dragged ?? step}
        first={1}
        last={steps}
        onSlide={(to) => {
          setDragged(to);
          goTo(to);
        }}
        onRelease={() => setDragged(undefined)}
      />
    </div>
  );
}

function Jumps({ scene: { jumps, underWay, landmark, step, hasMoves, isTrain } }: Props): JSX.Element {
  const jump = (label: string, to: number | undefined): JSX.Element => (
    <Button key={label} disabled={to === undefined || to === step} onClick={() => goTo(to ?? step)}>
      {label}
    </Button>
  );
  return (
    <div class="row">
      {hasMoves && [
        jump(isTrain ? t('Previous turn') : t('Previous move'), jumps.previous),
        jump(isTrain ? t('End of this turn') : t('End of this move'), underWay?.to),
        jump(isTrain ? t('Next turn') : t('Next move'), jumps.next),
        jump(isTrain ? t('Next wrong turn') : t('Next wrong move'), jumps.nextWrong),
      ]}
      {landmark && jump(t('Back to the fault'), landmark.step)}
    </div>
  );
}

function Picker({ scene: { choices, chosen = '', isHolderKnown } }: Props): JSX.Element {
  return (
    <label class="row">
      {t('Variable to draw')}
      <select
        value={chosen}
        onChange={({ currentTarget }) => send({ type: 'choose-variable', key: currentTarget.value })}
      >
        <option value="">{isHolderKnown ? t('The one changed last') : t('None')}</option>
        {choices.map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Caption({
  scene: { line, step, underWay, finished, landmark, isFaultLost, unchangedSince },
}: Props): JSX.Element {
  const sentences = [
    step === 1 &&
      isFaultLost &&
      t('The place of the fault was not found in this run, so it opens at the top.'),
    landmark?.step === step && describeLandmark(landmark),
    finished && (finished.to === step || !underWay) && describeFinished(finished),
    underWay && describeUnderWay(underWay, step),
    unchangedSince !== undefined && t('That has not changed since step {0}.', unchangedSince),
  ];
  return (
    <p class="step-caption" role="status">
      <strong>{t('Line {0}', line)}</strong> {sentences.filter(Boolean).join(' ')}
    </p>
  );
}

export function Stepping({ scene }: Props): JSX.Element {
  const { own, path, finished, underWay, step, steps, isTrain } = scene;
  const reach = describeReach(scene);
  useHeldFocus();
  useReplayKeys(
    (action) => {
      if (action.type === 'step') goBy(action.by);
      if (action.type === 'go') goTo(Math.min(action.step, steps));
    },
    () => undefined,
    false,
  );
  // It is asked for from a button far down the card.
  useLayoutEffect(() => window.scrollTo(0, 0), []);
  return (
    <section class="stepping stack">
      <div class="row">
        <h1 class="grow">{t('Stepping through {0}', scene.name)}</h1>
        <Button onClick={() => send({ type: 'stop-stepping' })}>{t('Stop stepping')}</Button>
      </div>
      <Slider scene={scene} />
      <Jumps scene={scene} />
      <Picker scene={scene} />
      <Caption scene={scene} />
      {path && (
        <p>
          <span class="muted">{t('Moves to this call:')}</span>{' '}
          {path.map((direction) => `${ARROWS[direction]}\u00a0${directionName(direction)}`).join(', ') ||
            t('None')}
        </p>
      )}
      {!own && <p class="muted">{describeLack(scene)}</p>}
      <Present scene={scene} />
      {own && (
        <p class="muted">
          {isTrain
            ? t('Choose a gear to go to the line that last changed it.')
            : t('Choose a cell to go to the line that last changed it.')}
        </p>
      )}
      {finished?.verdict === 'wrong' && (finished.to === step || !underWay) && (
        <div class="wrong-result stack">
          <h2>{describeFinished(finished)}</h2>
          <WrongResult move={finished} />
        </div>
      )}
      {reach && <p class="muted">{reach}</p>}
    </section>
  );
}

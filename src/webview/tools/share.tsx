import type { JSX } from 'preact';
import { outputOf } from '../../core/problems/problem';
import { problemOf } from '../../core/problems/registry';
import { writeTask } from '../../core/task';
import { taskAt } from '../../core/timeline';
import { t } from '../../core/translate';
import { isTooLongToCopy, markdownTranscript, plainTranscript } from '../../shared/wording/transcript';
import { Button, CopyButton } from '../buttons';
import { send } from '../host';
import type { Playback } from '../playback';

function StepAsInput({ playback: { solved, timeline, cursor } }: { playback: Playback }): JSX.Element {
  const task = taskAt(solved, timeline, cursor.step);
  const hasNoTurn = task.kind === 'gears' && task.turns.length === 0;
  const note = problemOf(task).allows(task)
    ? t('This step, in the problem’s input format.')
    : t('This step, in the problem’s input format, though outside its limits.');
  return (
    <>
      <CopyButton disabled={hasNoTurn} text={() => writeTask(task)}>
        {t('Copy step as input')}
      </CopyButton>
      <p class="muted">{hasNoTurn ? t('No turn is left, and an input needs at least one.') : note}</p>
    </>
  );
}

export function Share({ playback, isOutOfDate }: { playback: Playback; isOutOfDate: boolean }): JSX.Element {
  const { solved, timeline, cursor } = playback;
  const shown = { solved, timeline, ownAfter: cursor.detour?.from, isOutOfDate };
  const isTooLong = isTooLongToCopy(timeline);
  return (
    <div class="share">
      {solved.kind === 'push' && (
        <>
          <CopyButton text={() => outputOf(problemOf(solved), [solved.result.board])}>
            {t('Copy the answer')}
          </CopyButton>
          <p class="muted">{t('As its judge expects it for this case alone.')}</p>
        </>
      )}
      <StepAsInput playback={playback} />
      <CopyButton disabled={isTooLong} text={() => plainTranscript(shown)}>
        {t('Copy as text')}
      </CopyButton>
      <p class="muted">
        {isTooLong
          ? t('This replay is too long to copy.')
          : t('Every step, to compare with your debug prints.')}
      </p>
      <CopyButton disabled={isTooLong} text={() => markdownTranscript(shown)}>
        {t('Copy as Markdown')}
      </CopyButton>
      <p class="muted">
        {isTooLong ? t('This replay is too long to copy.') : t('Every step, for notes or a blog.')}
      </p>
      <Button onClick={() => send({ type: 'export' })}>{t('Export Replay')}</Button>
      <p class="muted">{t('One HTML file that plays offline.')}</p>
    </div>
  );
}

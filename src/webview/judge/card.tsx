import type { JSX } from 'preact';
import { t } from '../../core/translate';
import type { Card, Slot, Stage } from '../../shared/card';
import type { JudgeProgress } from '../../shared/judge-events';
import type { ToHost } from '../../shared/protocol';
import type { Advice, Report, SingleRun, Verdict } from '../../shared/report';
import { explainMistake } from '../../shared/wording/mistakes';
import { problemName } from '../../shared/wording/names';
import {
  describeAdvice,
  describeProgress,
  furtherAdvice,
  summarise,
  verdictName,
} from '../../shared/wording/verdicts';
import { Banner } from '../banners';
import { Button, CopyButton } from '../buttons';
import { send } from '../host';
import { DepartureView } from './departure';
import { CardSlot, CompilerErrors, LineLink, TrialView } from './outputs';

interface CardProps {
  readonly card: Card;
  readonly slot: Slot;
}

/** A failure that is still being shrunk is not worth a look yet. */
function shownReport(stage: Stage): Report | undefined {
  if (stage.name === 'judged') return stage.report;
  return stage.name === 'running' && stage.progress.phase === 'explaining'
    ? stage.progress.report
    : undefined;
}

function verdictOf(stage: Stage): Verdict | undefined {
  if (stage.name === 'judged') return stage.report.verdict;
  return stage.name === 'ran' ? (stage.run.trial?.verdict ?? 'compile-error') : undefined;
}

function titleOf({ card: { stage, change }, slot }: CardProps): string {
  const verdict = verdictOf(stage);
  if (stage.name === 'running') return slot === 'run' ? t('Running') : t('Judging');
  if (!verdict) return t('No verdict');
  const name = verdict === 'accepted' && slot === 'run' ? t('Right on this case') : verdictName(verdict);
  return change ? t('Was: {0}', name) : `${verdict === 'accepted' ? '✓' : '✗'} ${name}`;
}

function describeChange({ name, change }: Card): string {
  return change === 'missing'
    ? t('Cannot read {0}. It may have been moved or deleted.', name)
    : t('{0} has changed since it was submitted.', name);
}

function Notes({ advice }: { advice: readonly Advice[] }): JSX.Element {
  return (
    <>
      {advice.map((each) => (
        <p class="advice">
          {describeAdvice(each)} {'line' in each && <LineLink line={each.line} column={1} />}
        </p>
      ))}
    </>
  );
}

function ReportView({ report }: { report: Report }): JSX.Element {
  const { failure, diagnosis, compiler } = report;
  return (
    <>
      <p>{summarise(report)}</p>
      <Notes advice={furtherAdvice(report)} />
      {compiler && <CompilerErrors output={compiler} />}
      {failure && <TrialView trial={failure} showsInput />}
      {diagnosis && (
        <div class="diagnosis stack">
          <p>
            <strong>{t('Likely mistake.')}</strong> {explainMistake(diagnosis.mistake)}{' '}
            <span class="muted">
              {t('That predicts your output on all {0} inputs compared.', diagnosis.predictions)}
            </span>
          </p>
          {diagnosis.departure && <DepartureView departure={diagnosis.departure} />}
        </div>
      )}
    </>
  );
}

function RunView({ run: { trial, compiler, advice } }: { run: SingleRun }): JSX.Element {
  return (
    <>
      <Notes advice={advice} />
      {trial ? <TrialView trial={trial} /> : <CompilerErrors output={compiler} />}
    </>
  );
}

function Actions({ card: { stage, isAside, change }, slot }: CardProps): JSX.Element {
  const isRunning = stage.name === 'running';
  const report = stage.name === 'judged' ? stage.report : undefined;
  const input = isAside ? undefined : shownReport(stage)?.failure?.input;
  const { again, againLabel, other, otherLabel } = {
    judging: {
      again: 'judge-again',
      againLabel: t('Judge again'),
      other: 'change-problem',
      otherLabel: t('Another problem…'),
    } as const,
    run: {
      again: 'run-solution',
      againLabel: t('Run again'),
      other: 'change-solution',
      otherLabel: t('Another file…'),
    } as const,
  }[slot];
  const [request, label]: [ToHost, string] = isRunning
    ? [{ type: 'stop-attempt', slot }, t('Cancel')]
    : isAside
      ? [{ type: 'show-verdict' }, t('Show details')]
      : [{ type: again }, againLabel];
  return (
    <div class="row">
      {/* One button for all three, so that the focus stays on it. */}
      <Button isPrimary={!isRunning} onClick={() => send(request)}>
        {label}
      </Button>
      {report?.verdict === 'accepted' && !isAside && !change && (
        <Button onClick={() => send({ type: 'keep-searching' })}>{t('Keep searching')}</Button>
      )}
      {!isAside &&
        report?.otherTools.map(({ id, name }) => (
          <Button onClick={() => send({ type: 'choose-tool', tool: id })}>{t('Judge with {0}', name)}</Button>
        ))}
      {input && <CopyButton text={() => input}>{t('Copy input')}</CopyButton>}
      {input && <Button onClick={() => send({ type: 'open-input', text: input })}>{t('Open input')}</Button>}
      {!isRunning && !isAside && (
        <button class="link" onClick={() => send({ type: other })}>
          {otherLabel}
        </button>
      )}
    </div>
  );
}

function Details({ stage }: { stage: Stage }): JSX.Element | null {
  switch (stage.name) {
    case 'running': {
      const failure = shownReport(stage)?.failure;
      return failure ? <TrialView trial={failure} showsInput /> : null;
    }
    case 'stopped':
      return (
        <p role="status">
          {stage.message} {stage.line !== undefined && <LineLink line={stage.line} column={1} />}
        </p>
      );
    case 'judged':
      return <ReportView report={stage.report} />;
    case 'ran':
      return <RunView run={stage.run} />;
  }
}

function Progress({ progress }: { progress: JudgeProgress }): JSX.Element {
  return (
    <div>
      <p class="figure">{describeProgress(progress)}</p>
      <progress
        max={progress.total ?? 1}
        value={progress.done ?? Number(progress.phase !== 'building')}
        aria-label={t('Judging progress')}
      />
    </div>
  );
}

export function JudgeCard(props: CardProps): JSX.Element {
  const { card, slot } = props;
  const { stage, change, isAside } = card;
  const verdict = verdictOf(stage);
  const tone = change ? 'stale' : verdict && (verdict === 'accepted' ? 'passed' : 'failed');
  const tool = (stage.name === 'ran' ? stage.run : shownReport(stage))?.tool;
  const Heading = slot === 'run' || isAside ? 'h2' : 'h1';
  return (
    <CardSlot.Provider value={slot}>
      <section class={`card stack ${tone ?? ''} ${isAside ? 'aside' : ''}`}>
        <Heading aria-live="polite">
          <span class="verdict">{titleOf(props)}</span>{' '}
          <span class="muted">
            <bdi>{card.name}</bdi> · {problemName(card.problem)}
            {tool && ` · ${tool}`}
          </span>
        </Heading>
        {change && stage.name !== 'stopped' && (
          <Banner tone="warning">
            <p>
              <strong>{t('Out of date.')}</strong> {describeChange(card)}
            </p>
          </Banner>
        )}
        {stage.name === 'running' && <Progress progress={stage.progress} />}
        {!isAside && <Details stage={stage} />}
        <Actions {...props} />
      </section>
    </CardSlot.Provider>
  );
}

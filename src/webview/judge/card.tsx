import type { JSX } from 'preact';
import { t } from '../../core/translate';
import type { Judging } from '../../shared/protocol';
import type { Report, SingleRun, Verdict } from '../../shared/report';
import { explainMistake } from '../../shared/wording/mistakes';
import { problemName } from '../../shared/wording/names';
import { describeAdvice, describeProgress, summarise, verdictName } from '../../shared/wording/verdicts';
import { Button, CopyButton } from '../buttons';
import { send } from '../host';
import { DepartureView } from './departure';
import { CompilerErrors, LineLink, TrialView } from './outputs';

function verdictOf(judging: Judging): Verdict | undefined {
  if (judging.stage === 'judged') return judging.report.verdict;
  return judging.stage === 'ran' ? (judging.run.trial?.verdict ?? 'compile-error') : undefined;
}

function titleOf(judging: Judging): string {
  const verdict = verdictOf(judging);
  if (!verdict)
    return judging.stage === 'stopped' ? t('No verdict') : judging.isSingleRun ? t('Running') : t('Judging');
  if (verdict !== 'accepted') return `✗ ${verdictName(verdict)}`;
  return `✓ ${judging.isSingleRun ? t('Right on this case') : verdictName(verdict)}`;
}

function ReportView({ report }: { report: Report }): JSX.Element {
  const { failure, diagnosis, compiler } = report;
  return (
    <>
      <p>{summarise(report)}</p>
      {report.advice.map((advice) => (
        <p class="advice">{describeAdvice(advice)}</p>
      ))}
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

function RunView({ run: { trial, compiler } }: { run: SingleRun }): JSX.Element {
  return trial ? <TrialView trial={trial} /> : <CompilerErrors output={compiler} />;
}

function Actions({ judging }: { judging: Judging }): JSX.Element {
  const isRunning = judging.stage === 'running';
  const report = judging.stage === 'judged' ? judging.report : undefined;
  const input = (isRunning ? judging.progress : report)?.failure?.input;
  const [again, againLabel] = judging.isSingleRun
    ? (['run-solution', t('Run again')] as const)
    : (['judge-again', t('Judge again')] as const);
  return (
    <div class="row">
      {/* One button for both, so that the focus stays on it. */}
      <Button isPrimary={!isRunning} onClick={() => send({ type: isRunning ? 'stop-judging' : again })}>
        {isRunning ? t('Cancel') : againLabel}
      </Button>
      {report?.verdict === 'accepted' && (
        <Button onClick={() => send({ type: 'keep-searching' })}>{t('Keep searching')}</Button>
      )}
      {input && <CopyButton text={() => input}>{t('Copy input')}</CopyButton>}
      {input && <Button onClick={() => send({ type: 'open-input', text: input })}>{t('Open input')}</Button>}
      {!isRunning && (
        <button
          class="link"
          onClick={() => send({ type: judging.isSingleRun ? 'change-solution' : 'change-problem' })}
        >
          {judging.isSingleRun ? t('Another file…') : t('Another problem…')}
        </button>
      )}
    </div>
  );
}

export function JudgeCard({ judging }: { judging: Judging }): JSX.Element {
  const verdict = verdictOf(judging);
  const Heading = judging.isSingleRun ? 'h2' : 'h1';
  return (
    <section
      class={`card stack ${verdict === undefined ? '' : verdict === 'accepted' ? 'passed' : 'failed'}`}
    >
      <Heading aria-live="polite">
        <span class="verdict">{titleOf(judging)}</span>{' '}
        <span class="muted">
          <bdi>{judging.name}</bdi> · {problemName(judging.problem)}
        </span>
      </Heading>
      {judging.stage === 'running' && (
        <div>
          <p class="figure">{describeProgress(judging.progress)}</p>
          <progress
            max={judging.progress.total ?? 1}
            value={judging.progress.done ?? Number(judging.progress.phase !== 'building')}
            aria-label={t('Judging progress')}
          />
        </div>
      )}
      {judging.stage === 'running' && judging.progress.failure && (
        <TrialView trial={judging.progress.failure} showsInput />
      )}
      {judging.stage === 'stopped' && (
        <p role="status">
          {judging.message} {judging.line !== undefined && <LineLink line={judging.line} column={1} />}
        </p>
      )}
      {judging.stage === 'judged' && <ReportView report={judging.report} />}
      {judging.stage === 'ran' && <RunView run={judging.run} />}
      <Actions judging={judging} />
    </section>
  );
}

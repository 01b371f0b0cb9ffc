// The checklist's words, and what has changed since the version that was judged before.

import { t } from '../../core/translate';
import type { Advice, Report } from '../report';
import type { Check, CheckId } from '../where';

export type CheckState = Check['state'] | 'pending';

export const MARKS: Record<CheckState, string> = { right: '✓', wrong: '✗', unsettled: '?', pending: '…' };

/** With these, the sample counts the answers that can be read from the output. */
const MISPRINTS: readonly Advice['code'][] = [
  'right-among-text',
  'wrong-among-text',
  'right-but-for-format',
  'wrong-beyond-format',
];

export function checkName(id: CheckId): string {
  return {
    input: t('Reading'),
    up: t('Up'),
    down: t('Down'),
    left: t('Left'),
    right: t('Right'),
    clockwise: t('Clockwise'),
    'counter-clockwise': t('Counter-clockwise'),
    'spread-left': t('Spread left'),
    'spread-right': t('Spread right'),
    search: t('Search'),
    score: t('Score'),
  }[id];
}

export function checkNames(ids: readonly CheckId[]): string {
  return ids.map(checkName).join(', ');
}

/** Not "right", which is a direction too. */
export function stateName(state: CheckState): string {
  return { right: t('correct'), wrong: t('wrong'), unsettled: t('not settled'), pending: t('being checked') }[
    state
  ];
}

/** A check that either judging left unsettled has not changed. */
function turned({ where, before }: Report, from: Check['state'], to: Check['state']): CheckId[] {
  const was = (id: CheckId): boolean =>
    before?.checks?.some((old) => old.id === id && old.state === from) ?? false;
  return (where?.checks ?? []).filter(({ id, state }) => state === to && was(id)).map(({ id }) => id);
}

export function describeGains(report: Report): string {
  const { verdict, sample, before, advice } = report;
  const then = before?.sample;
  if (verdict === 'accepted')
    return then
      ? t('Before your change it was correct on {0} of {1} sample tests.', then.passed, then.total)
      : '';
  const [mended, broken] = [turned(report, 'wrong', 'right'), turned(report, 'right', 'wrong')];
  return [
    sample &&
      (advice.some(({ code }) => MISPRINTS.includes(code))
        ? t('Apart from its printing, correct on {0} of {1} sample tests.', sample.passed, sample.total)
        : t('Correct on {0} of {1} sample tests.', sample.passed, sample.total)),
    sample && then && t('Before your change: {0} of {1}.', then.passed, then.total),
    before?.isAccepted && t('Before your change it was accepted.'),
    mended.length > 0 && t('Now correct: {0}.', checkNames(mended)),
    broken.length > 0 && t('Now wrong: {0}.', checkNames(broken)),
  ]
    .filter(Boolean)
    .join(' ');
}

// The second section of a report: why it fails. The blocks are in the order in which they are found,
// so that nothing moves as the next arrives, and the fix is last, so that nobody reads it by accident.

import type { Solved } from '../../core/task';
import { t } from '../../core/translate';
import type { Phase } from '../judge-events';
import type { Departure, Report } from '../report';
import { explainMistake } from '../wording/mistakes';
import { describeLack, describeSuspect, describeWhere, detailsOf } from '../wording/where';
import { type Block, say } from './blocks';
import { departureBlocks, evidenceBlocks, winningLine } from './evidence';
import { failedPuzzleOf, outcomeOf } from './outcome';

export interface Context {
  /** The counterexample. Without it, the winning line is left out. */
  readonly solved?: Solved;
  /** The view has a replay of the counterexample under it. */
  readonly hasReplay?: boolean;
  /** The judging is still going on. */
  readonly phase?: Phase;
}

/** What a model predicts gives way to the program's own states. */
export function departureOf({ diagnosis, where }: Report): Departure | undefined {
  const kind = where?.evidence?.kind;
  return !kind || kind === 'one-sided' || kind === 'gears-differ' ? diagnosis?.departure : undefined;
}

/** A wrong board that was printed is drawn with the outcome, and once is enough. */
function isRepeat(blocks: readonly Block[], report: Report): boolean {
  const [pair, printed] = [blocks, outcomeOf(report)].map((each) =>
    each.flatMap((block) => (block.kind === 'boards' ? block.sides.flatMap(({ other }) => other ?? []) : [])),
  );
  return pair.length > 0 && JSON.stringify(pair) === JSON.stringify(printed);
}

function mistake(report: Report, { hasReplay, phase }: Context): Block[] {
  if (!report.diagnosis) return [];
  const { mistake: id, predictions } = report.diagnosis;
  const support = t('That predicts your output on all {0} inputs compared.', predictions);
  // While the program is being watched, its own boards may yet take the place of the model's.
  const departure = phase === 'watching' ? undefined : departureOf(report);
  const shown = departure ? departureBlocks(departure, hasReplay) : [];
  return [
    { kind: 'mistake', id, text: explainMistake(id), support },
    ...(isRepeat(shown, report) ? [] : shown),
  ];
}

function stage(report: Report, { solved, hasReplay }: Context): Block[] {
  const { problem, failure, diagnosis, where } = report;
  // Beside a named mistake, that nothing more was found is no headline.
  if (!where || !(where.stage ?? where.evidence ?? !diagnosis)) return [];
  const headline: Block = { kind: 'headline', title: t('Where it goes wrong'), text: describeWhere(where) };
  const { evidence } = where;
  if (!evidence) {
    if (!hasReplay || where.stage === 'crash') return [headline];
    const turns = solved?.kind === 'gears' && t('The replay below shows every turn by the rules.');
    return [headline, ...say(turns), ...winningLine(solved)];
  }
  const shown = evidenceBlocks(evidence, failure && failedPuzzleOf(failure, problem), solved);
  return [
    headline,
    ...say(detailsOf(evidence).join(' '), 'caption'),
    ...(isRepeat(shown, report) ? [] : shown),
  ];
}

/** A view with no replay lists the winning moves, unless the evidence has. */
function replay({ verdict, where }: Report, { solved, hasReplay }: Context): Block[] {
  if (hasReplay)
    return where?.evidence ? [{ kind: 'replay-link', text: t('Step through it in the replay') }] : [];
  return verdict === 'wrong-answer' && where?.evidence?.kind !== 'lost-line' ? winningLine(solved) : [];
}

function suspects({ where }: Report): Block[] {
  const places = where?.suspects.map((each) => ({ line: each.line, text: describeSuspect(each) })) ?? [];
  const title = places.length === 1 ? t('Suspect line') : t('Suspect lines, likeliest first');
  return places.length > 0 ? [{ kind: 'places', title, places }] : [];
}

function fix(report: Report, { phase }: Context): Block[] {
  if (!report.repair) return say(!phase && describeLack(report), 'aside');
  const title = t('With this change to line {0}, it passes every test.', report.repair.line);
  return [{ kind: 'fix', title, changes: [report.repair] }];
}

export function findingsOf(report: Report, context: Context = {}): Block[] {
  return [mistake, stage, replay, suspects, fix].flatMap((finding) => finding(report, context));
}

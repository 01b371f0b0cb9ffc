// The last section of a report: why it fails. The blocks are in the order in which they are found,
// so that nothing moves as the next arrives, and the fix is last, so that nobody reads it by accident.

import { problemById } from '../../core/problems/registry';
import type { Solved } from '../../core/task';
import { t } from '../../core/translate';
import { endAimOf } from '../aim';
import type { Phase } from '../judge-events';
import { faultsOf, suspectsOf } from '../located';
import type { Departure, Report } from '../report';
import type { Evidence, Fault, Place, Suspect } from '../where';
import { explainMistake } from '../wording/mistakes';
import { describePlace, describeSuspect, linesName } from '../wording/places';
import { describeReason } from '../wording/reasons';
import { describeFault, describeFix, describeLack, describeWhere, detailsOf } from '../wording/where';
import { type Block, say } from './blocks';
import { endlessBlocks } from './endless';
import { departureBlocks, evidenceBlocks, winningLine } from './evidence';
import { failedPuzzleOf, outcomeOf } from './outcome';
import { slowBlocks } from './slow';

export interface Context {
  /** The counterexample. Without it, the winning line is left out. */
  readonly solved?: Solved;
  /** The view has a replay of the counterexample under it. */
  readonly hasReplay?: boolean;
  /** The judging is still going on. */
  readonly phase?: Phase;
}

/** What the answers alone show. */
const WITHOUT_STATES: readonly Evidence['kind'][] = ['one-sided', 'gears-differ'];
/** Their figures show the state that they start from, so the input would add nothing. */
const WHOLE: readonly Evidence['kind'][] = [
  'wrong-move',
  'wrong-row',
  'wrong-turn',
  'misread-board',
  'misread-train',
  'one-sided',
];
const REPLAYABLE: readonly Evidence['kind'][] = ['wrong-move', 'wrong-turn', 'lost-line'];

function isElsewhere({ input, example }: Fault): boolean {
  return input !== undefined || (example?.kind === 'wrong-move' && !example.path);
}

/** The fault that the counterexample's replay can show. */
export function replayedFaultOf(report: Report): Fault | undefined {
  return faultsOf(report).find(({ example, ...fault }) =>
    example?.kind === 'wrong-row'
      ? example.inPlay
      : example && !isElsewhere({ ...fault, example }) && REPLAYABLE.includes(example.kind),
  );
}

/** What a model predicts gives way to the program's own states. */
export function departureOf(report: Report): Departure | undefined {
  const hasOwn = faultsOf(report).some(({ example }) => example && !WITHOUT_STATES.includes(example.kind));
  return hasOwn ? undefined : report.diagnosis?.departure;
}

/** Those that no fault's place has named already. */
export function furtherSuspectsOf(report: Report): Suspect[] {
  const named = faultsOf(report).flatMap(({ place }) => (place ? [place, ...place.siblings] : []));
  return suspectsOf(report).filter(({ line }) => !named.some(({ from, to }) => from === line && to === line));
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

function exampleBlocks(fault: Fault, report: Report, solved: Solved | undefined): Block[] {
  const { example, input } = fault;
  const { problem, failure } = report;
  const quoted: Block[] =
    input === undefined || (example && WHOLE.includes(example.kind))
      ? []
      : [{ kind: 'quote', label: t('The other input'), text: input }];
  const origin = [
    ...say(
      example?.kind !== 'wrong-row' && isElsewhere(fault) && t('This was seen on another input.'),
      'caption',
    ),
    ...quoted,
  ];
  if (!example) return origin;
  const shown =
    input === undefined
      ? evidenceBlocks(example, failure && failedPuzzleOf(failure, problem), solved)
      : evidenceBlocks(example, problemById(problem).parse(input)?.at(0));
  return [
    ...origin,
    ...say(detailsOf(example).join(' '), 'caption'),
    ...(isRepeat(shown, report) ? [] : shown),
  ];
}

function placeBlock(place: Place): Block {
  const siblings = place.siblings.map((lines) => ({ line: lines.from, text: linesName(lines) }));
  const siblingsTitle = t('The same fault is at');
  return { kind: 'place', line: place.from, text: describePlace(place), siblingsTitle, siblings };
}

/** Only the card can start the debugger. */
function stepLink({ failure, where }: Report, { hasReplay }: Context, fault?: number): Block[] {
  return hasReplay && failure && !where?.escape
    ? [{ kind: 'step-link', text: t('Step through my code'), fault }]
    : [];
}

/** For a crash or an endless loop, and for a failure in which no fault was found. */
function stepToFailure(report: Report, context: Context): Block[] {
  const isUnexplained = faultsOf(report).length === 0 && !context.phase;
  return isUnexplained || endAimOf(report) ? stepLink(report, context) : [];
}

function faults(report: Report, context: Context): Block[] {
  const { solved, hasReplay } = context;
  const all = faultsOf(report);
  const title = t('Where it goes wrong');
  if (all.length === 0) {
    // Beside a named mistake, that nothing more was found is no headline; nor is it while the search goes on.
    const isSaid =
      report.where &&
      !report.slow &&
      (report.verdict === 'runtime-error' || !(report.diagnosis ?? report.where.isUnfinished));
    return isSaid ? [{ kind: 'headline', title, text: describeWhere(report) }] : [];
  }
  const replayed = hasReplay && replayedFaultOf(report);
  return all.flatMap((fault, index): Block[] => [
    {
      kind: 'headline',
      title: all.length === 1 ? title : t('Fault {0} of {1}', index + 1, all.length),
      text: describeFault(fault),
    },
    ...exampleBlocks(fault, report, solved),
    ...(fault === replayed
      ? [{ kind: 'replay-link', text: t('Step through it in the replay') } as const]
      : []),
    ...(fault.place ? [placeBlock(fault.place)] : []),
    ...stepLink(report, context, index),
  ]);
}

/** The right way, for a view with no replay, and where there is nothing else to show. */
function rightWay(report: Report, { solved, hasReplay }: Context): Block[] {
  const { verdict, where, diagnosis } = report;
  const all = faultsOf(report);
  if (verdict !== 'wrong-answer') return [];
  if (!hasReplay) return replayedFaultOf(report)?.example?.kind === 'lost-line' ? [] : winningLine(solved);
  if (
    !where ||
    where.isUnfinished ||
    all.some(({ example, place }) => example ?? place) ||
    (diagnosis && all.length === 0)
  )
    return [];
  return [
    ...say(solved?.kind === 'gears' && t('The replay below shows every turn by the rules.')),
    ...winningLine(solved),
  ];
}

function suspects(report: Report): Block[] {
  const all = furtherSuspectsOf(report).map((each) => ({ line: each.line, text: describeSuspect(each) }));
  const title = all.length === 1 ? t('Suspect line') : t('Suspect lines, likeliest first');
  return all.length > 0 ? [{ kind: 'suspects', title, suspects: all }] : [];
}

/** Each reason once. Several say which line they are about. */
function hint({ fix }: Report): Block[] {
  const reasons = (fix?.changes ?? [])
    .flatMap(({ line, reason }) => (reason ? { line, text: describeReason(reason) } : []))
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);
  const sentences = reasons.map(({ line, text }) =>
    reasons.length > 1 ? t('Line {0}: {1}', line, text) : text,
  );
  return sentences.length > 0 ? [{ kind: 'hint', title: t('Hint'), sentences }] : [];
}

function heldFix(report: Report, { phase }: Context): Block[] {
  const { fix } = report;
  if (!fix) return say(!phase && describeLack(report), 'aside');
  return [
    { kind: 'fix', title: describeFix(fix), changes: fix.changes, isPartial: fix.mendsOnly !== undefined },
  ];
}

export function findingsOf(report: Report, context: Context = {}): Block[] {
  return [
    endlessBlocks,
    slowBlocks,
    mistake,
    faults,
    rightWay,
    suspects,
    stepToFailure,
    hint,
    heldFix,
  ].flatMap((finding) => finding(report, context));
}

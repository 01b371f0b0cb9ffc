// What was found of where a program goes wrong. A sentence says only what a run showed.

import { times } from '../../core/arrays';
import { TEETH, isMoved, rotated, spinAt, spreadOf } from '../../core/gears/train';
import { largestTile } from '../../core/tiles/board';
import { t } from '../../core/translate';
import type { Report } from '../report';
import type { Escape, Evidence, Suspect, Where } from '../where';
import { ARROWS, directionName, spinName } from './names';
import { describeDriver } from './steps';

type Of<Kind> = Extract<Evidence, { kind: Kind }>;

const LONGEST_OUTPUT = 20;
const MOST_GEARS = 4;

function describeWrongMove({ direction, isDirectionSure }: Of<'wrong-move'>): string {
  if (!isDirectionSure) return t('One of your moves is wrong.');
  return {
    L: t('Your move left is wrong.'),
    R: t('Your move right is wrong.'),
    U: t('Your move up is wrong.'),
    D: t('Your move down is wrong.'),
  }[direction];
}

function describeScore({ reached, printed }: Of<'misscored-board' | 'misscored-train'>): string {
  const text = printed.trim();
  if (text === '') return t('Your program reached {0} and printed nothing.', reached);
  const shown = text.length > LONGEST_OUTPUT ? `${text.slice(0, LONGEST_OUTPUT)}…` : text;
  return t('Your program reached {0} and printed {1}.', reached, shown);
}

function describeEvidence(evidence: Evidence): string {
  switch (evidence.kind) {
    case 'wrong-move':
      return describeWrongMove(evidence);
    case 'wrong-row':
      return t(
        '[{0}] {1} gave [{2}], and should give [{3}].',
        evidence.before.join(' '),
        ARROWS[evidence.direction],
        evidence.own.join(' '),
        evidence.right.join(' '),
      );
    case 'wrong-depth':
      return t('Your search goes to a depth of {0}, and should go to {1}.', evidence.own, evidence.right);
    case 'untried-directions':
      return t(
        'Your search never makes these moves: {0}.',
        evidence.directions.map(directionName).join(', '),
      );
    case 'eager-cut':
      return t(
        'Your search cuts off a board that can still make {0} (moves left: {1}).',
        evidence.reachable,
        evidence.movesLeft,
      );
    case 'damaged-start':
      return t('A branch of your search starts from a damaged board.');
    case 'lost-line':
      return evidence.step === 0
        ? t('The moves seen are right, but the winning line is lost at its first move.')
        : t('The moves seen are right, but the winning line is lost after move {0}.', evidence.step);
    case 'too-deep':
      return t(
        'Your search goes too deep: it makes {0}, which takes more moves than are allowed.',
        largestTile(evidence.own),
      );
    case 'misscored-board':
    case 'misscored-train':
      return describeScore(evidence);
    case 'misread-board':
      return t('The board that your program starts from is not the input.');
    case 'misread-train':
      return t('The gears that your program starts from are not the input.');
    case 'wrong-turn':
      return t('Your turn {0} is wrong ({1}).', evidence.step, describeDriver(evidence.turn));
    case 'gears-differ':
      return evidence.gears.length === 1
        ? t('Your score is off by exactly the points of gear {0}.', evidence.gears[0] + 1)
        : t(
            'Your score is off by exactly the points of gears {0}.',
            evidence.gears.map((gear) => gear + 1).join(', '),
          );
    case 'one-sided':
      return t('Your program gets the same board right when it is rotated or mirrored.');
  }
}

/** The headline. */
export function describeWhere({ stage, evidence, suspects, isUnfinished }: Where): string {
  if (evidence) return describeEvidence(evidence);
  switch (stage) {
    case 'input':
      return t('Your program does not start from the input.');
    case 'rules':
      return t('Your program makes a state that the rules do not give.');
    case 'search':
      return t('The moves seen are right, but the search goes wrong.');
    case 'score':
      return t('Your program reaches the right state and prints something else.');
    case 'crash':
      return suspects.length > 0 || isUnfinished
        ? t('Your program crashes on this input.')
        : t('Your program crashes on this input, and the line was not found.');
    case undefined:
      return suspects.length > 0
        ? t('No run showed where it goes wrong, but there is a line to look at.')
        : t('Where it goes wrong was not found.');
  }
}

function describeEscape({ text, line }: Escape): string {
  return line === undefined
    ? t(
        'A file beside the solution has {0}, which could change your files, so no changed copy was run. Remove it to get a line and a fix.',
        text,
      )
    : t(
        'Line {0} has {1}, which could change your files, so no changed copy was run. Remove it to get a line and a fix.',
        line,
        text,
      );
}

/** What the search for a line ended without. With nothing found at all, the headline says so. */
export function describeLack({ where, repair, diagnosis }: Report): string | undefined {
  if (!where || repair) return undefined;
  if (where.escape) return describeEscape(where.escape);
  if (where.isUnfinished) return t('The search for a line and a fix was stopped. Judge again to finish it.');
  if (where.suspects.length > 0) return t('No fix of one line was found.');
  const isSaid = where.stage === 'crash' || !(where.stage ?? where.evidence ?? diagnosis);
  return isSaid ? undefined : t('No suspect line was found.');
}

function describeGear({ turn, before, own }: Of<'wrong-turn'>, gear: number): string {
  const hasTurned = times(TEETH, (teeth) => rotated(before[gear], teeth)).includes(own[gear]);
  if (!hasTurned) return t('Gear {0} has teeth that no turn gives.', gear + 1);
  if (!isMoved(spreadOf(before, turn), gear)) return t('Gear {0} turned, and should not have.', gear + 1);
  const spin = spinAt(turn, gear);
  if (own[gear] === before[gear])
    return t('Gear {0} should have turned {1}, and is as it was.', gear + 1, spinName(spin));
  return own[gear] === rotated(before[gear], -spin)
    ? t('Gear {0} turned the wrong way: it should turn {1}.', gear + 1, spinName(spin))
    : t('Gear {0} turned by more than one tooth.', gear + 1);
}

/** What to know besides the headline, to read the boards or gears beside it rightly. */
export function detailsOf(evidence: Evidence): string[] {
  if (evidence.kind === 'wrong-turn') {
    const { own, right } = evidence;
    const wrong = [...right.keys()].filter((gear) => own[gear] !== right[gear]);
    return wrong.slice(0, MOST_GEARS).map((gear) => describeGear(evidence, gear));
  }
  if (evidence.kind === 'wrong-row')
    return [t('Your move was run on a test board. Only its one wrong line is shown.')];
  if (evidence.kind !== 'wrong-move') return [];
  const { path, direction, isDirectionSure, isTurned, hasHoles } = evidence;
  return [
    !path && t('This was seen on another input.'),
    !isDirectionSure && t('The nearest right board is the one after “{0}”.', directionName(direction)),
    isTurned && t('Your program holds it rotated or mirrored; here it is turned to match.'),
    hasHoles && t('Cells that were missing, or no number, are shown as empty.'),
  ].filter((sentence) => sentence !== false);
}

/** Why a line is suspected. It never gives the fix away. */
export function describeSuspect({ reason }: Suspect): string {
  switch (reason.code) {
    case 'repairs':
      return t('A change to this line alone passes every test.');
    case 'mends-some':
      return t(
        'A change at this line mends {0} of {1} failed tests, and breaks none.',
        reason.mended,
        reason.failed,
      );
    case 'runs-when-wrong':
      return t(
        'This line ran in {0}% of the wrong steps, and {1}% of the right ones.',
        reason.wrong,
        reason.right,
      );
    case 'crashes':
      return reason.message ? t('It crashed here: {0}', reason.message) : t('It crashed here.');
    case 'calls-crash':
      return t('The code that crashed was called from here.');
    case 'recurses-endlessly':
      return t('The calls from here go deeper and deeper, until the stack runs out.');
    case 'warned':
      return t('The compiler warns: {0}', reason.message);
  }
}

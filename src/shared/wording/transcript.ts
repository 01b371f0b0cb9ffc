// A whole replay as text. States are laid out as programs print them, so a diff tool can compare.

import { gearsAt } from '../../core/solve-gears';
import { applySpread, writeGear } from '../../core/gears/train';
import { LIMITS } from '../../core/limits';
import { type Solved, isPartial } from '../../core/task';
import { writeRows } from '../../core/tiles/board';
import { type Timeline, boardAt, lastStep } from '../../core/timeline';
import { t } from '../../core/translate';
import { afterPushing, describeStop, questionName } from './names';
import { describeStep } from './steps';

/** A thousand gears at each of a thousand steps is still copied; ten times both would not fit. */
export function isTooLongToCopy(timeline: Timeline): boolean {
  return timeline.kind === 'gears' && timeline.gears.length * timeline.turns.length > LIMITS.textBytes / 4;
}

function printedStates(timeline: Timeline): string[] {
  if (timeline.kind === 'tiles') {
    return Array.from({ length: lastStep(timeline) + 1 }, (_, step) =>
      writeRows(boardAt(timeline, step)).join('\n'),
    );
  }
  const gears = gearsAt(timeline.result, 0);
  const print = (): string => gears.map(writeGear).join('\n');
  const states = [print()];
  for (const spread of timeline.result.spreads) {
    applySpread(gears, spread);
    states.push(print());
  }
  return states;
}

/** What the panel shows of a replay. */
export interface Shown {
  readonly solved: Solved;
  readonly timeline: Timeline;
  /** The last step before the user's own. */
  readonly ownAfter?: number;
  readonly isOutOfDate?: boolean;
}

function caveats({ solved, isOutOfDate }: Shown): string[] {
  const stop = describeStop(solved);
  return [
    ...(isOutOfDate ? [t('Out of date: the file no longer has this input.')] : []),
    ...(stop ? [stop] : []),
  ];
}

function stepTitle({ timeline, ownAfter = Infinity }: Shown, step: number): string {
  return `${step}. ${describeStep(timeline, step)}${step > ownAfter ? ` (${t('your move')})` : ''}`;
}

export function plainTranscript(shown: Shown): string {
  const steps = printedStates(shown.timeline).map((state, step) => `# ${stepTitle(shown, step)}\n${state}\n`);
  return [...caveats(shown).map((caveat) => `# ${caveat}\n`), ...steps].join('\n');
}

function describeAnswer(solved: Solved): string {
  if (solved.kind === 'push') return afterPushing(solved.direction);
  const { answer } = solved.result;
  return isPartial(solved) ? t('at least {0}', answer) : t('answer {0}', answer);
}

/** The file's name is left out, so that no text of the user's can turn into markup. */
export function markdownTranscript(shown: Shown): string {
  const { solved, timeline } = shown;
  const title = `## ${questionName(solved)}: ${describeAnswer(solved)}\n`;
  const steps = printedStates(timeline).map(
    (state, step) => `### ${stepTitle(shown, step)}\n\n\`\`\`text\n${state}\n\`\`\`\n`,
  );
  return [title, ...caveats(shown).map((caveat) => `> ${caveat}\n`), ...steps].join('\n');
}

// A whole replay as text. States are laid out as programs print them, so a diff tool can compare.

import { gearsAt } from '../../core/gears/solve';
import { applySpread, writeGear } from '../../core/gears/train';
import { LIMITS } from '../../core/limits';
import type { Solved } from '../../core/task';
import { writeRows } from '../../core/tiles/board';
import { type Timeline, boardAt, lastStep } from '../../core/timeline';
import { t } from '../../core/translate';
import { problemName } from './names';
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

export function plainTranscript(timeline: Timeline): string {
  return printedStates(timeline)
    .map((state, step) => `# ${step}. ${describeStep(timeline, step)}\n${state}\n`)
    .join('\n');
}

/** The file's name is left out, so that no text of the user's can turn into markup. */
export function markdownTranscript({ problem, result }: Solved, timeline: Timeline): string {
  const title = `## ${problemName(problem)}: ${t('answer {0}', result.answer)}\n`;
  const steps = printedStates(timeline).map(
    (state, step) => `### ${step}. ${describeStep(timeline, step)}\n\n\`\`\`text\n${state}\n\`\`\`\n`,
  );
  return [title, ...steps].join('\n');
}

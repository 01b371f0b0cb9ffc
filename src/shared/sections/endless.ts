// The blocks and the line marks of a run that does not end.

import { t } from '../../core/translate';
import type { Endless } from '../endless';
import type { Report } from '../report';
import {
  describeEndless,
  describeNoReturn,
  describeTurns,
  describeUnreached,
  describeValue,
} from '../wording/endless';
import { type Block, type LineNote, say } from './blocks';

function notesOf(endless: Endless): LineNote[] {
  if (endless.kind === 'no-return')
    return endless.functions.map((each) => ({ line: each.line, text: describeNoReturn(each) }));
  return [
    { line: endless.from, text: describeTurns(endless) },
    ...endless.unreached.map((line) => ({ line, text: describeUnreached() })),
  ];
}

function evidenceOf(endless: Endless): Block[] {
  if (endless.kind === 'no-return')
    return say(
      t(
        'C++ leaves that undefined, so an optimised build may loop for ever. With a return there, this run ends.',
      ),
    );
  const text = endless.values.map(describeValue).join('\n');
  const quoted: Block[] = text ? [{ kind: 'quote', label: t('At the loop’s test'), text }] : [];
  return [...quoted, ...say(endless.awaitsInput && t('It keeps trying to read, and gets no more input.'))];
}

export function endlessMarks({ slow }: Report): LineNote[] {
  return slow?.endless ? notesOf(slow.endless) : [];
}

export function endlessBlocks({ slow }: Report): Block[] {
  const endless = slow?.endless;
  if (!endless) return [];
  return [
    { kind: 'headline', title: t('Why it does not end'), text: describeEndless(endless) },
    ...notesOf(endless).map((note): Block => ({ kind: 'place', ...note, siblingsTitle: '', siblings: [] })),
    ...evidenceOf(endless),
  ];
}

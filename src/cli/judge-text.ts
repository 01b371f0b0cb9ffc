// A report's blocks in a terminal.

import { solve } from '../core/solve';
import { taskFor } from '../core/task';
import { t } from '../core/translate';
import type { Report } from '../shared/report';
import type { Block, Quote } from '../shared/sections/blocks';
import { findingsOf } from '../shared/sections/findings';
import { failedPuzzleOf, outcomeOf } from '../shared/sections/outcome';
import { directionName } from '../shared/wording/names';
import { verdictName } from '../shared/wording/verdicts';
import { drawBoards, drawGears } from './judge-drawings';
import { printable } from './output';

function titled(title: string, ...lines: string[]): string[] {
  return ['', `${title}:`, ...lines];
}

function quote(quoted: Quote | undefined, ifEmpty = ''): string[] {
  const text = quoted && (quoted.text.trimEnd() || ifEmpty);
  return text ? titled(quoted.label, text) : [];
}

function signed(sign: string, text: string): string[] {
  return text.split('\n').map((line) => `${sign} ${line.trimEnd()}`);
}

function write(block: Block, file: string): string[] {
  switch (block.kind) {
    case 'sentence':
      return block.role === 'note' || block.role === 'caption' ? [block.text] : ['', block.text];
    case 'headline':
      return titled(block.title, block.text);
    case 'mistake':
      return titled(t('Likely mistake'), `${block.text} [${block.id}]`, block.support);
    case 'boards':
      return ['', ...drawBoards(block.sides)];
    case 'gears':
      return ['', ...drawGears(block.sides)];
    case 'moves': {
      const moves = block.moves.map((direction, step) => {
        const move = `${step + 1}. ${directionName(direction)}`;
        return step === block.lostAt ? `[${move}]` : move;
      });
      return titled(block.title, moves.join('  '));
    }
    case 'outputs': {
      const { input, expected, actual, stderr } = block;
      return [...quote(input), ...quote(expected), ...quote(actual, `(${t('nothing')})`), ...quote(stderr)];
    }
    case 'compiler':
      return quote({ label: block.title, text: block.output.text });
    case 'places':
      return titled(block.title, ...block.places.map(({ line, text }) => `${file}:${line}: ${text}`));
    case 'fix':
      return [
        '',
        block.title,
        ...block.changes.flatMap(({ was, text }) => [...signed('-', was), ...signed('+', text)]),
      ];
    case 'replay-link':
      return [];
  }
}

/** `file` is as the user typed it, so that a terminal can make `FILE:LINE` a link. */
export function toText(report: Report, file: string): string {
  const { problem, verdict, tool, failure } = report;
  const puzzle = failure && verdict === 'wrong-answer' ? failedPuzzleOf(failure, problem) : undefined;
  const solved = puzzle && solve(taskFor(puzzle, problem));
  const blocks = [...outcomeOf(report), ...findingsOf(report, { solved })];
  const body = blocks.flatMap((block) => write(block, file)).join('\n');
  return printable(
    `${t('{0} (problem {1}, {2})', verdictName(verdict), problem, tool)}\n${body.trimStart()}`,
  );
}

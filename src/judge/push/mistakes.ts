// One move: the wrong engines.

import type { PushPuzzle } from '../../core/puzzle';
import type { Board } from '../../core/tiles/board';
import { solvePush } from '../../core/tiles/push';
import type { MistakeId } from '../../shared/diagnosis';
import type { Model } from '../diagnosing/model';
import type { LineRule } from '../tiles/graph';
import { WRONG_RULES } from '../tiles/wrong-rules';
import { boardOfLines, linesOf } from './lines';

function ruleModel(mistake: MistakeId, rule: LineRule): Model<PushPuzzle> {
  const predict = (puzzle: PushPuzzle): Board => {
    const lines = linesOf(puzzle).map((line) => rule(line, puzzle.direction));
    return boardOfLines(lines.length, puzzle.direction, lines);
  };
  return {
    mistake,
    predict,
    departure: (puzzle) => ({
      kind: 'move',
      moves: [puzzle.direction],
      before: puzzle.board,
      wrong: predict(puzzle),
      right: solvePush(puzzle).board,
    }),
  };
}

export function pushModels(): Model<PushPuzzle>[] {
  return WRONG_RULES.map(({ mistake, rule }) => ruleModel(mistake, rule));
}

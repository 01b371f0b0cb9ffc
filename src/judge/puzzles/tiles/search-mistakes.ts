// 2048: mistakes in the search. The moves themselves are right.

import { DIRECTIONS, type Direction, isVertical } from '../../../core/tiles/board';
import { searchTiles } from '../../../core/tiles/search';
import type { Departure, MistakeId } from '../../../shared/report';
import type { Model } from '../../checking/model';
import {
  type BoardInput,
  type Choices,
  type Graph,
  type Node,
  ORDERS,
  type Reached,
  bestOf,
  explore,
} from './graph';

type Order = readonly Direction[];

/** Whether the program skips a move that changes nothing. Either is common, and some results depend on it. */
const SKIPPING = [false, true];

function tried(graph: Graph, node: Node, skips: boolean, order: Order = DIRECTIONS): Order {
  return skips ? order.filter((direction) => graph.step(node, direction) !== node) : order;
}

/** The first move of the winning line whose board the search does not reach in time. */
function firstUntried({ board, limit, graph }: BoardInput, reached: Reached): Departure | undefined {
  let node = graph.root;
  const step = searchTiles(board, limit).moves.findIndex((direction, index) => {
    node = graph.step(node, direction);
    return (reached.get(node)?.length ?? Infinity) > index + 1;
  });
  return step < 0 ? undefined : { kind: 'untried', step: step + 1 };
}

function reachModel(mistake: MistakeId, reach: (input: BoardInput) => Reached): Model<BoardInput> {
  return {
    mistake,
    predict: (input) => bestOf(reach(input)).largest,
    departure: (input) => firstUntried(input, reach(input)),
  };
}

function choiceModel(
  mistake: MistakeId,
  choices: (graph: Graph) => Choices,
  dependsOnLast = false,
): Model<BoardInput> {
  return reachModel(mistake, ({ graph, limit }) => explore(graph, limit, choices(graph), dependsOnLast));
}

function forbidding(
  mistake: MistakeId,
  isForbidden: (direction: Direction, last: Direction) => boolean,
): Model<BoardInput>[] {
  return SKIPPING.map((skips) =>
    choiceModel(
      mistake,
      (graph) => (node, last) =>
        tried(graph, node, skips).filter((direction) => !last || !isForbidden(direction, last)),
      true,
    ),
  );
}

/** Follows the best move by some measure: the first of equals in an `order`, or else all of them. */
function greedy(measure: (node: Node) => number, skips: boolean, order?: Order): Model<BoardInput> {
  return choiceModel('greedy', (graph) => (node) => {
    const options = tried(graph, node, skips, order);
    const best = Math.max(...options.map((direction) => measure(graph.step(node, direction))));
    return options
      .filter((direction) => measure(graph.step(node, direction)) === best)
      .slice(0, order ? 1 : undefined);
  });
}

/** `hasBound` adds the textbook's second cut, which changes what records get set. */
function perDepthRecord(order: Order, skips: boolean, hasBound: boolean): Model<BoardInput> {
  return reachModel('per-depth-record', ({ graph, limit }) => {
    const reached: Reached = new Map();
    const records = new Array<number>(limit + 1).fill(0);
    // Records only rise, so a board searched at a depth has nothing new to give there.
    const searched = records.map(() => new Set<Node>());
    const path: Direction[] = [];
    let best = 0;
    const visit = (node: Node): void => {
      const depth = path.length;
      if (depth < (reached.get(node)?.length ?? Infinity)) reached.set(node, [...path]);
      best = Math.max(best, node.largest);
      if (depth === limit || node.largest < records[depth] || searched[depth].has(node)) return;
      records[depth] = node.largest;
      searched[depth].add(node);
      if (hasBound && node.largest * 2 ** (limit - depth) <= best) return;
      for (const direction of tried(graph, node, skips, order)) {
        path.push(direction);
        visit(graph.step(node, direction));
        path.pop();
      }
    };
    visit(graph.root);
    return reached;
  });
}

/**
 * With `none`, every move is made on one board, so the search is a single long walk. With `own`, each
 * call works on a copy, and only its four moves pile up. With `shared`, deeper calls overwrite the one
 * backup, so only the last move of a line is ever undone.
 */
type Backup = 'none' | 'own' | 'shared';

function boardNotRestored(order: Order, backup: Backup, skips = false): Model<BoardInput> {
  return {
    mistake: 'board-not-restored',
    predict: ({ graph, limit }) => {
      const ends = Array.from({ length: limit + 1 }, () => new Map<Node, Node>());
      let best = graph.root.largest;
      const walk = (start: Node, left: number): Node => {
        best = Math.max(best, start.largest);
        let end = left === 0 ? start : ends[left].get(start);
        if (end) return end;
        end = start;
        for (const direction of order) {
          const moved = graph.step(end, direction);
          if (skips && moved === end) continue;
          const below = walk(moved, left - 1);
          if (backup !== 'shared' || left > 1) end = backup === 'own' ? moved : below;
        }
        ends[left].set(start, end);
        return end;
      };
      walk(graph.root, limit);
      return best;
    },
  };
}

function offByOne(mistake: MistakeId, by: number): Model<BoardInput> {
  return {
    mistake,
    predict: ({ board, limit }) => searchTiles(board, limit + by).answer,
    departure: ({ limit }) => (by < 0 ? { kind: 'untried', step: limit } : undefined),
  };
}

const inputUnscored = (): Departure => ({ kind: 'unscored', step: 0 });

/**
 * A board that can move at all can move for ever, so only a stuck one never reaches full depth. Many
 * have met N = 1 among those, and answer it apart.
 */
function scoredOnlyAtFullDepth(knowsOneCell: boolean): Model<BoardInput> {
  return {
    mistake: 'scored-only-at-full-depth',
    predict: ({ board, limit, graph }) => {
      const isScored = (knowsOneCell && board.length === 1) || tried(graph, graph.root, true).length > 0;
      return isScored ? searchTiles(board, limit).answer : 0;
    },
    departure: inputUnscored,
  };
}

const startingTilesIgnored: Model<BoardInput> = {
  mistake: 'starting-tiles-ignored',
  predict: ({ board, limit, graph }) => {
    const { answer, moves } = searchTiles(board, limit);
    if (moves.length > 0) return answer;
    // The largest tile that any merge makes is the largest value whose count ever goes up.
    const count = ({ cells }: Node, value: number): number => cells.filter((tile) => tile === value).length;
    let best = 0;
    for (const node of explore(graph, limit - 1).keys()) {
      for (const next of DIRECTIONS.map((direction) => graph.step(node, direction))) {
        if (next.tiles < node.tiles)
          best = Math.max(
            best,
            ...next.cells.filter((tile) => tile > best && count(next, tile) > count(node, tile)),
          );
      }
    }
    return best;
  },
  departure: inputUnscored,
};

const MEASURES = [({ largest }: Node): number => largest, ({ tiles }: Node): number => -tiles];

export const SEARCH_MODELS: readonly Model<BoardInput>[] = [
  offByOne('one-move-too-many', 1),
  offByOne('one-move-too-few', -1),
  ...[false, true].map(scoredOnlyAtFullDepth),
  startingTilesIgnored,
  ...forbidding('never-repeats-direction', (direction, last) => direction === last),
  ...forbidding('axes-must-alternate', (direction, last) => isVertical(direction) === isVertical(last)),
  choiceModel(
    'cut-when-no-growth',
    (graph) => (node) => DIRECTIONS.filter((direction) => graph.step(node, direction).largest > node.largest),
  ),
  ...ORDERS.flatMap((order) => [
    boardNotRestored(order, 'none'),
    boardNotRestored(order, 'own'),
    ...SKIPPING.map((skips) => boardNotRestored(order, 'shared', skips)),
  ]),
  ...SKIPPING.flatMap((skips) => [
    ...ORDERS.flatMap((order) => [false, true].map((hasBound) => perDepthRecord(order, skips, hasBound))),
    ...MEASURES.flatMap((measure) => [undefined, ...ORDERS].map((order) => greedy(measure, skips, order))),
  ]),
];

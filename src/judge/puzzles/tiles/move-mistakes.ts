// 2048: mistakes in the rules of a move. The search around them is right.

import { DIRECTIONS, type Direction, sameBoard } from '../../../core/tiles/board';
import { searchTiles } from '../../../core/tiles/search';
import type { Departure, MistakeId } from '../../../shared/report';
import { type Model, TooCostly } from '../../checking/model';
import { type BoardInput, Graph, type LineRule, type Node, ORDERS, bestOf, explore } from './graph';
import { WRONG_RULES, fromFarEnd, onlyIn } from './wrong-rules';

type Step = (node: Node, direction: Direction) => Node;

/** Plays a line with the wrong rule beside the right one, and finds the first move to differ. */
function firstDeparture(graph: Graph, line: readonly Direction[], stepWrong: Step): Departure | undefined {
  let node = graph.root;
  for (const [index, direction] of line.entries()) {
    const before = node;
    node = graph.step(before, direction);
    const [wrong, right] = [graph.boardAt(stepWrong(before, direction)), graph.boardAt(node)];
    if (!sameBoard(wrong, right))
      return { kind: 'move', moves: line.slice(0, index + 1), before: graph.boardAt(before), wrong, right };
  }
  return undefined;
}

function ruleModel(mistake: MistakeId, rule: LineRule): Model<BoardInput> {
  return {
    mistake,
    predict: ({ board, limit }) => bestOf(explore(new Graph(board, rule), limit)).largest,
    departure: ({ board, limit, graph }) => {
      const reached = explore(new Graph(board, rule), limit);
      const best = bestOf(reached);
      const { answer, moves } = searchTiles(board, limit);
      // A program that prints too much departs on its own best line, and otherwise on ours.
      const line = best.largest > answer ? (reached.get(best) ?? []) : moves;
      return firstDeparture(graph, line, (node, direction) =>
        graph.rewrite(node, direction, (cells) => rule(cells, direction)),
      );
    },
  };
}

/** A move in which no cell of `marks` takes a merge. Each merge adds its cell to them. */
function stepWithMarks(graph: Graph, node: Node, direction: Direction, marks: Set<number>): Node {
  return graph.rewrite(node, direction, (line, cells) => {
    const tiles: number[] = [];
    for (const tile of line.filter(Boolean)) {
      const last = tiles.length - 1;
      if (tiles[last] !== tile || marks.has(cells[last])) tiles.push(tile);
      else {
        tiles[last] *= 2;
        marks.add(cells[last]);
      }
    }
    return tiles;
  });
}

const MOST_MARKED_STATES = 200_000;

/** With an `order`, one set of marks serves the whole search; without, each branch copies it. */
function searchWithMarks(
  graph: Graph,
  limit: number,
  firstMarks: Set<number>,
  order?: readonly Direction[],
): number {
  const searched = new Map<Node, Set<string>>();
  let states = 0;
  const visit = (node: Node, left: number, marks: Set<number>): number => {
    if (left === 0) return node.largest;
    const key = `${left} ${[...marks].sort().join()}`;
    const known = searched.get(node) ?? new Set<string>();
    if (known.has(key)) return node.largest;
    if (++states > MOST_MARKED_STATES) throw new TooCostly();
    searched.set(node, known.add(key));
    const bests = (order ?? DIRECTIONS).map((direction) => {
      const own = order ? marks : new Set(marks);
      return visit(stepWithMarks(graph, node, direction, own), left - 1, own);
    });
    return Math.max(...bests);
  };
  return visit(graph.root, limit, firstMarks);
}

function keptFlagsModel(order?: readonly Direction[]): Model<BoardInput> {
  return {
    mistake: 'merged-flags-kept',
    predict: ({ graph, limit }) => searchWithMarks(graph, limit, new Set(), order),
    departure: ({ board, limit, graph }) => {
      const { moves } = searchTiles(board, limit);
      const play = (marks: Set<number>): Departure | undefined =>
        firstDeparture(graph, moves, (node, direction) => stepWithMarks(graph, node, direction, marks));
      // Marks left by other branches may be what blocks the line.
      const left = new Set<number>();
      if (order) searchWithMarks(graph, limit, left, order);
      return play(new Set()) ?? play(left);
    },
  };
}

export const MOVE_MODELS: readonly Model<BoardInput>[] = [
  ...WRONG_RULES.map(({ mistake, rule }) => ruleModel(mistake, rule)),
  ruleModel('merge-from-far-end', onlyIn(['R', 'D'], fromFarEnd)),
  ruleModel('merge-from-far-end', onlyIn(['L', 'U'], fromFarEnd)),
  keptFlagsModel(),
  ...ORDERS.map(keptFlagsModel),
];

// The boards that a rule of movement leads to, each made once. Many wrong searches then walk the
// same graph, which makes trying every order of directions cheap.

import { type Board, DIRECTIONS, type Direction, boardOf, lineCells } from '../../../core/tiles/board';
import { pushLine } from '../../../core/tiles/move';
import { TooCostly } from '../../checking/model';

/** Pushes a line towards its start, and gives the cells that result from there on. */
export type LineRule = (line: number[], direction: Direction) => number[];

export const RIGHT_RULE: LineRule = (line) => pushLine(line).map(({ value }) => value);

export interface Node {
  readonly cells: readonly number[];
  readonly largest: number;
  readonly tiles: number;
  readonly next: Partial<Record<Direction, Node>>;
}

const MOST_CELLS = 3_000_000;

export class Graph {
  readonly root: Node;
  private readonly nodes = new Map<string, Node>();
  private readonly lines: Record<string, number[][]>;

  constructor(
    private readonly board: Board,
    private readonly rule: LineRule = RIGHT_RULE,
  ) {
    this.lines = Object.fromEntries(
      DIRECTIONS.map((direction) => [
        direction,
        board.map((_, line) => lineCells(board.length, direction, line)),
      ]),
    );
    this.root = this.nodeOf(board.flat());
  }

  step(node: Node, direction: Direction): Node {
    return (node.next[direction] ??= this.rewrite(node, direction, (line) => this.rule(line, direction)));
  }

  /** Applies any change to every line, which is given with the places of its cells. */
  rewrite(
    node: Node,
    direction: Direction,
    change: (line: number[], cells: readonly number[]) => number[],
  ): Node {
    const after = new Array<number>(node.cells.length).fill(0);
    for (const cells of this.lines[direction]) {
      change(
        cells.map((cell) => node.cells[cell]),
        cells,
      ).forEach((tile, place) => (after[cells[place]] = tile));
    }
    return this.nodeOf(after);
  }

  boardAt({ cells }: Node): Board {
    return boardOf(this.board.length, cells);
  }

  private nodeOf(cells: number[]): Node {
    const key = String.fromCharCode(...cells.map(Math.clz32));
    let node = this.nodes.get(key);
    if (!node) {
      if (this.nodes.size * cells.length > MOST_CELLS) throw new TooCostly();
      node = { cells, largest: Math.max(...cells), tiles: cells.filter(Boolean).length, next: {} };
      this.nodes.set(key, node);
    }
    return node;
  }
}

/** Each board that a search reaches, with a shortest way to it. */
export type Reached = Map<Node, readonly Direction[]>;

/** The directions that a search tries from a board, given the move that led there. */
export type Choices = (node: Node, last: Direction | undefined) => readonly Direction[];

/** Breadth first. `dependsOnLast` says that `choices` looks at the last move. */
export function explore(
  graph: Graph,
  limit: number,
  choices: Choices = () => DIRECTIONS,
  dependsOnLast = false,
): Reached {
  const reached: Reached = new Map([[graph.root, []]]);
  const arrivals = new Map<Node, string>();
  let level: [Node, readonly Direction[]][] = [[graph.root, []]];
  for (let depth = 0; depth < limit; depth++) {
    const nextLevel: typeof level = [];
    for (const [node, path] of level) {
      for (const direction of choices(node, path.at(-1))) {
        const next = graph.step(node, direction);
        if (dependsOnLast ? arrivals.get(next)?.includes(direction) : reached.has(next)) continue;
        const longer = [...path, direction];
        if (dependsOnLast) arrivals.set(next, (arrivals.get(next) ?? '') + direction);
        if (!reached.has(next)) reached.set(next, longer);
        nextLevel.push([next, longer]);
      }
    }
    level = nextLevel;
  }
  return reached;
}

/** The first of the reached boards with the largest tile. */
export function bestOf(reached: Reached): Node {
  return [...reached.keys()].reduce((best, node) => (node.largest > best.largest ? node : best));
}

function permutations(items: readonly Direction[]): Direction[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

export const ORDERS: readonly (readonly Direction[])[] = permutations(DIRECTIONS);

/** What the 2048 models are given. They share the graph of right moves. */
export interface BoardInput {
  readonly board: Board;
  readonly limit: number;
  readonly graph: Graph;
}

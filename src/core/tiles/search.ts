// Iterative deepening. The best tile at most doubles in a move, so each depth is one yes-or-no
// question for the kernel, the first yes is a shortest sequence, and a search stopped early is
// still exact up to the depth it proved. Plain branch and bound gives none of the three.

import kernelBytes from '#kernel';
import { type Board, DIRECTIONS, type Direction, largestTile, rankOf } from './board';

export interface SearchResult {
  readonly answer: number;
  readonly moves: readonly Direction[];
  /** The best tile after at most 0, 1, 2… moves. It ends early if the search was stopped. */
  readonly bestByMoves: readonly number[];
  readonly boardsVisited: number;
  readonly memoryBytes: number;
}

/** Called now and then with what is proved so far. Returning true stops the search. */
export type Watcher<Progress> = (progress: Progress) => boolean;

interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly INPUT: WebAssembly.Global<'i32'>;
  readonly MOVES: WebAssembly.Global<'i32'>;
  begin(size: number): void;
  canMake(rank: number, moves: number): number;
  boardsVisited(): number;
}

const LINE_BYTES = 32;
/** WebAssembly memory cannot shrink, so a kernel that grew past this is dropped after use. */
const KEPT_MEMORY_BYTES = 16 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;
let idleKernel: Kernel | undefined;
let poll: () => boolean;

function createKernel(): Kernel {
  compiled ??= new WebAssembly.Module(kernelBytes);
  const imports = { index: { shouldStop: (): boolean => poll() } };
  return new WebAssembly.Instance(compiled, imports).exports as unknown as Kernel;
}

function load(kernel: Kernel, board: Board): void {
  const input = new Uint8Array(kernel.memory.buffer, kernel.INPUT.value, LINE_BYTES ** 2).fill(0);
  board.forEach((row, r) => input.set(row.map(rankOf), r * LINE_BYTES));
  kernel.begin(board.length);
}

function winningMoves(kernel: Kernel, count: number): Direction[] {
  let axis = 0;
  return Array.from(new Uint8Array(kernel.memory.buffer, kernel.MOVES.value, count), (code) => {
    axis ^= code & 2;
    return DIRECTIONS[axis | (code & 1)];
  });
}

export function searchTiles(board: Board, limit: number, watch?: Watcher<SearchResult>): SearchResult {
  const kernel = idleKernel ?? createKernel();
  idleKernel = undefined;
  load(kernel, board);

  let answer = largestTile(board);
  let moves: Direction[] = [];
  const bestByMoves = [answer];
  const soFar = (): SearchResult => ({
    answer,
    moves,
    bestByMoves: [...bestByMoves],
    boardsVisited: kernel.boardsVisited(),
    memoryBytes: kernel.memory.buffer.byteLength,
  });
  let isStopped = false;
  poll = () => (isStopped = watch?.(soFar()) ?? false);

  for (let depth = 1; depth <= limit; depth++) {
    const doubles = answer > 0 && kernel.canMake(rankOf(answer) + 1, depth);
    if (isStopped) break;
    if (doubles) {
      answer *= 2;
      moves = winningMoves(kernel, depth);
    }
    bestByMoves.push(answer);
  }
  poll = () => false;
  if (kernel.memory.buffer.byteLength <= KEPT_MEMORY_BYTES) idleKernel = kernel;
  return soFar();
}

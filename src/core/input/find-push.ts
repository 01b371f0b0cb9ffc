// Finds a board without N that has its move after it. The same lines can be a board to search:
//
//     2 0 0 2      Under the rows, `L` may be a note of the first move to try,
//     ...          and `2` the stated answer, or the N of the next case.
//     L
//
// A name decides. Without one it is a move, unless the other reading makes sense of all the text.

import { times } from '../arrays';
import { LIMITS } from '../limits';
import type { PushProblem } from '../problems/one-move';
import { PUSH_PROBLEMS } from '../problems/registry';
import { largestTile } from '../tiles/board';
import { type Token, isNumber, valueOf } from './cells';
import { type PushLines, checkPush } from './check-push';
import { findAt } from './find';
import { startsBatch } from './find-batch';
import { type Finding, spanning, withWarning } from './findings';
import { remarkClaim, statesAnswer } from './labels';
import type { Line } from './lines';
import { directionIn, directionOf, loneWordOf } from './moves';
import { readOutputs, withOutputs } from './outputs';
import { blockEnd, isRow, lineOf, rowsEnd } from './rows';
import type { Input, Scene } from './scene';
import { hasWordyNote, isOneLineBoard, isSingle } from './shapes';
import { readTrailer } from './stated';

const SINGLE_PUSHES = PUSH_PROBLEMS.filter(({ batch }) => !batch);
const SIZES = [...new Set(SINGLE_PUSHES.map(({ size }) => size))];

interface PushReading extends PushLines {
  readonly next: number;
  /** Whether the lines are a whole board to search as well, its N included. */
  readonly hasSize?: boolean;
}

/** Whether the number under a board belongs to what follows, as its N, T, count or number. */
function startsNext(scene: Scene, at: number): boolean {
  const { lines } = scene;
  const [line, below] = [lines[at], lines.at(at + 1)];
  if (!below?.cells.length || below.gap > line.gap) return false;
  if (line.gap > Math.min(below.gap, lines[at - 1].gap)) return true;
  if (startsBatch(scene, at + 1) && !startsBatch(scene, at)) return false;
  const asHeader = findAt(lines, at)?.finding;
  const isItsWidth = isRow(below, line.mark) && below.cells.length === valueOf(line.cells[0]);
  return (asHeader?.hasHeader === true && !asHeader.error) || isItsWidth || startsBatch(scene, at);
}

/** What stands where the move should, and the line after it. */
function moveAt(scene: Scene, at: number): [Token | undefined, number] {
  const [last, line] = [scene.lines[at - 1], scene.lines.at(at)];
  const onLastRow = /^ *\/ /.test(last.note) ? loneWordOf(last) : undefined;
  if (onLastRow && directionOf(onLastRow.text)) return [onLastRow, at];
  if (!line) return [undefined, at];
  const word = line.cells.length === 0 ? loneWordOf(line) : undefined;
  if (word && (directionOf(word.text) || /^[a-z]$/i.test(word.text))) return [word, at + 1];
  const isResult = remarkClaim(line.note) !== undefined || statesAnswer(line.note);
  const isHeading = scene.text[line.start - 1] === '#' && scene.text[last.start - 1] !== '#';
  const isBare = isSingle(line) && !isHeading && line.mark === last.mark && !hasWordyNote(line) && !isResult;
  return isBare && !startsNext(scene, at) ? [line.cells[0], at + 1] : [undefined, at];
}

function onOneLine(lines: readonly Line[], at: number): PushReading | undefined {
  const line = lines[at];
  const { cells } = line;
  const size = SIZES.find((side) => cells.length === side * side + 1);
  if (!size || line.isListed) return undefined;
  const rows = times(size, (row) => lineOf(line, cells.slice(row * size, (row + 1) * size)));
  const move = cells[size * size];
  // Seventeen numbers are also a row of a 17×17 board.
  if (isNumber(move) && blockEnd(lines, at, line.mark, cells.length) - at > cells.length / 2)
    return undefined;
  return {
    size,
    rows,
    move,
    span: spanning(line),
    next: at + 1,
    hasSize: isOneLineBoard(line) && isNumber(move),
  };
}

function onSeveralLines(scene: Scene, at: number): PushReading | undefined {
  const { lines } = scene;
  const { mark, isCode, isListed } = lines[at];
  if (isCode && isListed) return undefined;
  const block = lines.slice(at, blockEnd(lines, at, mark, LIMITS.boardSize));
  const size = SIZES.find(
    (side) => 2 * block.filter(({ cells }) => cells.length === side).length > block.length,
  );
  if (!size) return undefined;
  const end = rowsEnd(lines, at, { count: size, width: size, mark });
  const rows = lines.slice(at, end);
  if (rows.length < 2) return undefined;
  const [move, next] = moveAt(scene, end);
  return { size, rows, move, span: spanning(rows[0], move ?? rows[rows.length - 1]), next };
}

function candidateAt(scene: Scene, at: number): PushReading | undefined {
  const line = scene.lines.at(at);
  return line && line.cells.length > 1
    ? (onOneLine(scene.lines, at) ?? onSeveralLines(scene, at))
    : undefined;
}

function problemsFitting({ size, move }: PushLines): PushProblem[] {
  return SINGLE_PUSHES.filter((problem) => problem.size === size && move && directionIn(problem, move.text));
}

/** Whether a board with its move starts here, so that it is no output of the input above. */
export function startsPush(scene: Scene, at: number, isNamed = false): boolean {
  const candidate = candidateAt(scene, at);
  if (!candidate?.move || candidate.hasSize || candidate.rows.length >= 2 * candidate.size) return false;
  return isNamed || problemsFitting(candidate).length > 0;
}

function withStatedBoard(scene: Scene, finding: Finding, from: number, isNamed = false): Input {
  const startsCase = (at: number): boolean => startsPush(scene, at, isNamed) || startsBatch(scene, at);
  const { outputs, next } = readOutputs(scene, from, [finding], startsCase);
  // A heading such as `#2` starts a case here, as no judge of a single case prints one.
  if (outputs.some(({ heading }) => heading && heading.caseNumber !== 1))
    return { findings: [finding], next: from };
  return { findings: withOutputs([finding], outputs, scene.text), next };
}

function isMoveNote(line: Line | undefined): boolean {
  const word = line?.cells.length === 0 ? loneWordOf(line) : undefined;
  return word !== undefined && directionOf(word.text) !== undefined;
}

export function findPush(scene: Scene, at: number): Input | undefined {
  const line = scene.lines[at];
  const hasHeader = isSingle(line);
  const candidate = candidateAt(scene, at + Number(hasHeader));
  if (!candidate || (hasHeader && !(candidate.move && valueOf(line.cells[0]) === candidate.size)))
    return undefined;
  const { size, move, next, hasSize } = candidate;
  const names = scene.namesAt(line);
  const named = SINGLE_PUSHES.find((problem) => problem === names.of('push').find(({ batch }) => !batch));
  const isSearchNamed = names.of('tiles').length > 0;
  const fitting = problemsFitting(candidate);

  if (named?.size === size && !isSearchNamed) {
    const finding = checkPush(candidate, fitting.length > 0 ? fitting : [named], named);
    const isOtherNumbers = finding.error && !move && (line.isCode || finding.error.code !== 'no-move');
    return isOtherNumbers || (hasSize && finding.error)
      ? undefined
      : withStatedBoard(scene, finding, next, true);
  }
  const isSearch = hasHeader || hasSize || (isSearchNamed && !named) || isMoveNote(scene.lines[next]);
  if (!move || fitting.length === 0 || isSearch) return undefined;
  const finding = checkPush(candidate, fitting);
  if (finding.puzzle?.kind !== 'push')
    return findAt(scene.lines, at)?.finding?.kind === 'tiles'
      ? withStatedBoard(scene, finding, next)
      : undefined;

  const input = withStatedBoard(scene, finding, next);
  if (input.next > next) return input;
  const cells = finding.puzzle.board.flat();
  const largest = largestTile(finding.puzzle.board);
  const stated = readTrailer(scene.lines, next, finding).stated?.value;
  // A number that a search could reach makes the move a note on that search.
  if (typeof stated === 'number' && stated >= largest) return undefined;
  // Only a board with one tile, or none, has so small an answer.
  const isItsAnswer = valueOf(move) === largest && cells.filter((cell) => cell > 0).length <= 1;
  const board = isItsAnswer ? findAt(scene.lines, at)?.finding : undefined;
  if (!board || board.error) return input;
  const span = spanning(move);
  const doubt = { code: 'move-or-answer', text: move.text, problem: fitting[0].id, span } as const;
  return { findings: [withWarning({ ...board, stated: { value: largest, span } }, doubt)], next };
}

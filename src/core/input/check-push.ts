import type { PushProblem } from '../problems/one-move';
import { DIRECTIONS } from '../tiles/board';
import type { Token } from './cells';
import { boardError, boardOfRows, limitWarnings } from './check-board';
import { type Finding, type Notice, type Span, spanning } from './findings';
import type { Line } from './lines';
import { directionIn, directionOf } from './moves';

/** The lines meant as a one-move case. */
export interface PushLines {
  readonly size: number;
  /** Its N, if it has one. */
  readonly header?: Token;
  readonly rows: readonly Line[];
  readonly move?: Token;
  readonly span: Span;
}

/** `problems` are those that the layout fits, and the case is held to the limits of `likeliest`. */
export function checkPush(
  { size, header, rows, move, span }: PushLines,
  problems: readonly PushProblem[],
  likeliest = problems[0],
): Finding {
  const common = { kind: 'push', span, hasHeader: header !== undefined } as const;
  const sizeSpan = spanning(header ?? rows[0]);
  const direction = move && (directionIn(likeliest, move.text) ?? directionOf(move.text));
  const moves = DIRECTIONS.map((each) => likeliest.spelling[each]);
  const moveError: Notice = move
    ? { code: 'bad-move', text: move.text, moves, span: spanning(move) }
    : { code: 'no-move', moves, span: likeliest.batch ? sizeSpan : spanning(rows[rows.length - 1]) };
  const error = boardError(size, sizeSpan, rows, header);
  if (!direction) return { ...common, error: likeliest.batch ? moveError : (error ?? moveError) };
  if (error) return { ...common, error };
  return {
    ...common,
    puzzle: { kind: 'push', board: boardOfRows(rows), direction },
    problems: problems.map(({ id }) => id),
    warnings: limitWarnings(sizeSpan, rows, likeliest),
    turnSpans: [],
  };
}

// How a board that someone else gives, stated or printed, differs from the right one.

import type { Board } from '../../core/tiles/board';
import { t } from '../../core/translate';

/** Nothing if the two can be compared cell by cell. */
export function describeShape(own: Board, { length: size }: Board): string | undefined {
  if (own.length !== size) return t('It should have {0} rows, not {1}.', size, own.length);
  const row = own.findIndex(({ length }) => length !== size);
  return row < 0 ? undefined : t('Row {0} should have {1} cells, not {2}.', row + 1, size, own[row].length);
}

/** Nothing if they are the same. */
export function describeDifference(own: Board, right: Board): string | undefined {
  const shape = describeShape(own, right);
  if (shape) return shape;
  const cells = right.flatMap((row, r) =>
    row.flatMap((tile, c) =>
      tile === own[r][c]
        ? []
        : [t('Row {0}, column {1} should be {2}, not {3}.', r + 1, c + 1, tile, own[r][c])],
    ),
  );
  return cells.length > 1 ? `${t('{0} cells differ.', cells.length)} ${cells[0]}` : cells.at(0);
}

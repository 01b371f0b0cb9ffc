// A file's text at one moment, and the cases in it.

import type { Notice, Reading, Span } from '../../core/input/findings';
import { type LineColumn, lineColumnsIn } from '../../core/input/line-column';
import { optionsForPath, readCases } from '../../core/input/read';
import { t } from '../../core/translate';
import { describeCause } from '../../shared/wording/notices';

export interface FileRef {
  readonly uri: string;
  readonly path: string;
  /** With enough of its folders to tell it from a namesake. */
  readonly name: string;
}

export interface Snapshot {
  readonly file: FileRef;
  /** Missing if the file cannot be read. */
  readonly text?: string;
  /** Whether the editor takes it for a program, whatever its name. */
  readonly isProgram?: boolean;
}

export class Source {
  readonly file: FileRef;
  readonly reading: Reading;
  /** Whether its path names a problem. */
  readonly isNamed: boolean;
  private readonly text: string;
  private lineColumnAt?: (offset: number) => LineColumn;

  /** With a `selection`, only that part is read, and spans count from its start. */
  constructor(
    readonly snapshot: Snapshot,
    readonly selection?: Span,
  ) {
    const options = optionsForPath(snapshot.file.path);
    this.file = snapshot.file;
    this.text = (snapshot.text ?? '').slice(selection?.start, selection?.end);
    this.isNamed = options.problem !== undefined;
    this.reading = readCases(this.text, {
      ...options,
      isSource: !selection && (options.isSource || snapshot.isProgram),
    });
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  locate(offset: number): LineColumn {
    this.lineColumnAt ??= lineColumnsIn(this.snapshot.text ?? '');
    return this.lineColumnAt((this.selection?.start ?? 0) + offset);
  }

  describe(notice: Notice): string {
    const { name } = this.file;
    if (notice !== this.reading.refusal)
      return t('{0}, line {1}: {2}.', name, this.locate(notice.span.start).line + 1, describeCause(notice));
    const place = this.selection ? t('the selection in {0}', name) : name;
    return t('Cannot solve {0}: {1}.', place, describeCause(notice));
  }
}

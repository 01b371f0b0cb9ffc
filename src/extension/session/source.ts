// A file's text at one moment, and the cases in it.

import type { Notice, Reading, Span } from '../../core/input/findings';
import { type LineColumn, lineColumnsIn } from '../../core/input/line-column';
import { optionsForPath, readCases } from '../../core/input/read';
import { t } from '../../core/translate';
import { describeCause } from '../../shared/wording/notices';
import { readSelection } from './selection';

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
  /** Where in the text the reading's spans count from. */
  private readonly offset: number;
  private lineColumnAt?: (offset: number) => LineColumn;

  /** With a `selection`, it has only the cases in that part. */
  constructor(
    readonly snapshot: Snapshot,
    readonly selection?: Span,
  ) {
    const { file, text = '', isProgram } = snapshot;
    const options = optionsForPath(file.path);
    const naming = { ...options, isSource: options.isSource || isProgram };
    const { reading, offset } = selection
      ? readSelection(text, selection, naming)
      : { reading: readCases(text, naming), offset: 0 };
    this.file = file;
    this.isNamed = options.problem !== undefined;
    this.reading = reading;
    this.offset = offset;
  }

  textOf({ start, end }: Span): string {
    return (this.snapshot.text ?? '').slice(this.offset + start, this.offset + end);
  }

  locate(offset: number): LineColumn {
    this.lineColumnAt ??= lineColumnsIn(this.snapshot.text ?? '');
    return this.lineColumnAt(this.offset + offset);
  }

  describe(notice: Notice): string {
    const { name } = this.file;
    if (notice !== this.reading.refusal)
      return t('{0}, line {1}: {2}.', name, this.locate(notice.span.start).line + 1, describeCause(notice));
    const place = this.selection ? t('the selection in {0}', name) : name;
    return t('Cannot solve {0}: {1}.', place, describeCause(notice));
  }
}

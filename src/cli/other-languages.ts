import { t } from '../core/translate';
import { settingsFor } from '../judge';
import { describeOtherLanguages } from '../shared/wording/other-languages';
import { languagesFlag } from './call';

/** The last line can be pasted into the file that --languages names. */
export function notesOnOtherLanguages(files: readonly string[]): string[] {
  const settings = settingsFor(files);
  return [
    ...describeOtherLanguages(files, languagesFlag()),
    ...(settings ? [t('That file can hold this:'), JSON.stringify(settings)] : []),
  ];
}

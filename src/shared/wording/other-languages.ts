import { t } from '../../core/translate';
import { oneLine } from './rows';

const MOST_NAMED = 3;
const NOTEBOOK = /\.ipynb$/i;

function aFewOf(files: readonly string[]): string {
  const named = files.slice(0, MOST_NAMED).map(oneLine).join(', ');
  return files.length > MOST_NAMED ? t('{0} and {1} more', named, files.length - MOST_NAMED) : named;
}

/** `languagesPlace` is where this user defines languages. */
export function describeOtherLanguages(
  files: readonly string[],
  languagesPlace = t('the setting slideAndSpin.judge.languages'),
): string[] {
  const notebooks = files.filter((file) => NOTEBOOK.test(file));
  const programs = files.filter((file) => !NOTEBOOK.test(file));
  return [
    notebooks.length > 0 &&
      t('Not judged: {0}. Copy a notebook’s solution to a .py file, and judge that.', aFewOf(notebooks)),
    programs.length > 0 &&
      t(
        'Not judged: {0}. A language other than C, C++, Java, Python and JavaScript must be added in {1}.',
        aFewOf(programs),
        languagesPlace,
      ),
  ].filter((line) => line !== false);
}

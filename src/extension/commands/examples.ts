import vscode = require('vscode');
import { FOUR_GEARS, GEAR_TRAIN, MAGNETS } from '../../core/problems/gear-score';
import { CODETREE_PUSH, HUGE_TILES, KATTIS_PUSH, SUPER_LARGE, SWEA_PUSH } from '../../core/problems/one-move';
import type { Problem } from '../../core/problems/problem';
import { t } from '../../core/translate';
import { problemName, siteName } from '../../shared/wording/names';
import { openText, textOf } from '../documents/files';
import { UserError } from '../window/notifications';

interface Example extends vscode.QuickPickItem {
  readonly file: string;
  readonly language?: string;
}

function inFormatOf(problem: Problem, file: string): Example {
  return { file, label: problemName(problem.id), description: problem.summary() };
}

function examples(): Example[] {
  return [
    {
      file: 'buggy-12100.js',
      language: 'javascript',
      label: t('A solution with one faulty line'),
      description: t('to try Judge My Solution'),
    },
    { file: '2048-small.txt', label: t('2048: a small board'), description: t('easy to follow by hand') },
    { file: '2048-largest.txt', label: t('2048: the largest board'), description: '20×20' },
    { file: 'gears-four.txt', label: t('Gears: four gears'), description: siteName(FOUR_GEARS.id) },
    { file: 'gears-train.txt', label: t('Gears: a long train'), description: siteName(GEAR_TRAIN.id) },
    {
      file: 'notes.md',
      language: 'markdown',
      label: t('Notes with several cases'),
      description: t('with stated answers'),
    },
    {
      file: 'wrong-12100.js',
      language: 'javascript',
      label: t('A wrong solution of 2048 Easy'),
      description: t('with a common mistake'),
    },
    inFormatOf(MAGNETS, 'swea-4013.txt'),
    inFormatOf(SWEA_PUSH, 'swea-6109.txt'),
    inFormatOf(SUPER_LARGE, 'super-2048.txt'),
    inFormatOf(KATTIS_PUSH, 'kattis-2048.txt'),
    inFormatOf(CODETREE_PUSH, 'codetree-one-trial.txt'),
    inFormatOf(HUGE_TILES, 'boj-23796.txt'),
  ];
}

/** Opens a copy, so that the user can edit it freely. `file` skips the list. */
export async function openExample(extensionUri: vscode.Uri, file?: unknown): Promise<vscode.Uri | undefined> {
  const example =
    typeof file === 'string'
      ? examples().find((candidate) => candidate.file === file)
      : await vscode.window.showQuickPick(examples(), { placeHolder: t('Choose an example') });
  if (!example && typeof file === 'string') throw new UserError(t('There is no example named {0}.', file));
  if (!example) return undefined;
  const content = await textOf(vscode.Uri.joinPath(extensionUri, 'media', 'examples', example.file));
  return openText(content, example.language);
}

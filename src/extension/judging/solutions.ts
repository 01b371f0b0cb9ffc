// The user's programs, as files.

import { dirname } from 'node:path';
import vscode = require('vscode');
import { problemOfSolution } from '../../core/problems/names';
import type { ProblemId } from '../../core/problems/problem';
import { type Submission, languageIdOf } from '../../judge/languages/catalogue';
import { fileRefOf, openDocumentOf, textOf } from '../documents/files';
import type { FileRef } from '../session/source';
import { judgeSettings } from './settings';

export interface Solution {
  readonly file: FileRef;
  readonly submission: Submission;
}

function describeFile(uri: vscode.Uri): Omit<Submission, 'text'> {
  return {
    path: uri.path,
    folder: uri.scheme === 'file' ? dirname(uri.fsPath) : undefined,
    languageId: openDocumentOf(uri)?.languageId,
    languages: judgeSettings().languages,
  };
}

export function isSolutionFile(uri: vscode.Uri): boolean {
  return languageIdOf(describeFile(uri)) !== undefined;
}

export async function loadSolution(uri: vscode.Uri): Promise<Solution> {
  return { file: fileRefOf(uri), submission: { ...describeFile(uri), text: await textOf(uri) } };
}

export function problemNamedBy({ submission }: Solution): ProblemId | undefined {
  return problemOfSolution(submission.path, submission.text);
}

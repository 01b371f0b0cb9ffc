// The user's programs, as files.

import { dirname, posix } from 'node:path';
import vscode = require('vscode');
import { problemOfSolution } from '../../core/problems/names';
import type { ProblemId } from '../../core/problems/problem';
import { LANGUAGES, SKIPPED_GLOB, type Submission, isSkipped, languageIdOf } from '../../judge';
import { fileRefOf, openDocumentOf, textOf } from '../documents/files';
import type { FileRef } from '../session/source';
import { addedExtensions, judgeSettings } from './settings';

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

/** The folders above the workspace may have any name. Outside it, only the file's own counts. */
export function isLibraryFile(uri: vscode.Uri): boolean {
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri.path ?? posix.dirname(uri.path);
  return uri.path.slice(root.length).split('/').some(isSkipped);
}

/** In the whole workspace, or under one folder. */
export async function findPrograms(most: number, folder?: vscode.Uri): Promise<vscode.Uri[]> {
  const endings = [...LANGUAGES.flatMap(({ extensions }) => extensions), ...addedExtensions()];
  const programs = `**/*{${endings.join()}}`;
  const wanted = folder ? new vscode.RelativePattern(folder, programs) : programs;
  return (await vscode.workspace.findFiles(wanted, SKIPPED_GLOB, most)).filter((uri) => !isLibraryFile(uri));
}

export async function loadSolution(uri: vscode.Uri): Promise<Solution> {
  return { file: fileRefOf(uri), submission: { ...describeFile(uri), text: await textOf(uri) } };
}

export function problemNamedBy({ submission }: Solution): ProblemId | undefined {
  return problemOfSolution(submission.path, submission.text);
}

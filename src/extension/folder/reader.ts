// The files of a folder as the editor has them: with unsaved changes, and with what was chosen for them.

import { basename, relative, sep } from 'node:path';
import vscode = require('vscode');
import type { SolutionReader } from '../../judge';
import { fileRefOf } from '../documents/files';
import { SolutionMemory } from '../judging/memory';
import { isSolutionFile, loadSolution } from '../judging/solutions';

/** Within one folder, names start from that folder. */
export function readerFor(targets: readonly vscode.Uri[], memory: SolutionMemory): SolutionReader {
  return {
    isProgram: (path) => isSolutionFile(vscode.Uri.file(path)),
    nameOf: (path) =>
      targets.length === 1
        ? relative(targets[0].fsPath, path).replaceAll(sep, '/') || basename(path)
        : fileRefOf(vscode.Uri.file(path)).name,
    async load(path) {
      const solution = await loadSolution(vscode.Uri.file(path));
      return { request: memory.candidateOf(solution), known: memory.knownProblem(solution) };
    },
  };
}

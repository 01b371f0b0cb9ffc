// `solve` on a folder, or on several files.

import { basename } from 'node:path';
import { isCase } from '../core/input/findings';
import { t } from '../core/translate';
import { filesUnder } from '../judge';
import { isExpectedName } from '../shared/pair-names';
import { type Call, EXIT, UsageError } from './call';
import { STANDARD_INPUT, isFolder } from './files';
import { outputLost, print, printError, printFault, printable } from './output';
import { unreadable } from './read-file';
import { type Input, isWanted, readInput, solveInput } from './solve-text';

const LOOKS_LIKE_INPUT = /\.(txt|in|inp|input)$|^(input|stdin)\d*$/i;

/** A damaged input is reported, but numbers in a program or in notes need not be meant as one. */
function holdsCases({ name, findings, refusal }: Input, { problem }: Call): boolean {
  const wanted = findings.filter((finding) => isWanted(finding, problem));
  if (!LOOKS_LIKE_INPUT.test(basename(name))) return wanted.some(isCase);
  return refusal ? refusal.code !== 'no-case' : wanted.length > 0;
}

export async function solveManyCommand(call: Call): Promise<number> {
  const { files, problem, json } = call;
  const count = { inputs: 0, expected: 0, others: 0 };
  let worst: number = EXIT.ok;
  const fail = (error: unknown): void => {
    printFault(error);
    worst = EXIT.bad;
  };
  const solveFile = async (file: string, wasNamed: boolean): Promise<keyof typeof count> => {
    if (isExpectedName(basename(file))) return 'expected';
    const input = await readInput(file === STANDARD_INPUT && wasNamed ? undefined : file, problem);
    if (!wasNamed && !holdsCases(input, call)) return 'others';
    if (!json) print(`${count.inputs > 0 ? '\n' : ''}==> ${printable(input.name)} <==`);
    worst = Math.max(worst, await solveInput(input, call, true));
    return 'inputs';
  };

  for (const path of files) {
    const wasNamed = !isFolder(path);
    for (const { path: file, error } of wasNamed ? [{ path }] : await filesUnder(path)) {
      if (error) fail(unreadable(file, error));
      else await solveFile(file, wasNamed).then((kind) => count[kind]++, fail);
      if (outputLost.aborted) return worst;
    }
  }
  const { inputs, expected, others } = count;
  if (expected + others > 0)
    printError(
      t(
        'Inputs: {0}. Passed over: {1} with expected output, {2} with no case to solve.',
        inputs,
        expected,
        others,
      ),
    );
  if (inputs === 0 && worst === EXIT.ok) throw new UsageError(t('no input found in {0}', files.join(', ')));
  return worst;
}

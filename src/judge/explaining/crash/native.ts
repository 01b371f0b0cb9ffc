// A crash in C or C++ tells only its signal, so the program is built again and run on the same input:
// with sanitizers where they work, and else as a copy that notes its lines. If neither run fails at a
// line, the compiler's warnings are what is left.

import { basename } from 'node:path';
import type { Trial } from '../../../shared/report';
import type { Suspect } from '../../../shared/where';
import { TRAPPING, sanitized, warnedAbout } from '../../languages/c/crash-copies';
import type { Copy } from '../../languages/language';
import type { RunResult } from '../../running/lane';
import { Program } from '../../building/program';
import type { Toolchain } from '../../building/toolchain';
import { Builder } from '../../building/builder';
import { Recorder } from '../../building/recorder';
import { type Crash, suspectsOf } from './crash';
import { readRecord, readSanitizerReport } from './native-reports';

/** Checks slow a run many times over. */
const CHECKED_SECONDS = 8;
/** `return 1` is no fault of memory. MinGW's `abort` exits with 3. */
const CHOSEN_EXIT_CODE = /^(?!3$)\d{1,3}$/;
const WARNING_TAG = / \[-Werror.*\]$/;

type Run = (copy: Copy) => Promise<RunResult | undefined>;

async function bySanitizers(run: Run, builder: Builder, toolchain: Toolchain): Promise<Crash | undefined> {
  const { path, text } = builder.submission;
  // They may be absent, or be refused the address space that they want. This tells so at little cost.
  const probe = await run(sanitized(toolchain.language?.emptyProgram ?? ''));
  if (!probe || probe.ending !== undefined) return undefined;
  const result = await run(sanitized(text));
  return result?.ending === undefined ? undefined : readSanitizerReport(result.stderr, basename(path));
}

async function byRecord(builder: Builder, program: Program, input: string): Promise<Crash | undefined> {
  const recorder = await Recorder.build(builder, program, { detail: 'lines', flags: TRAPPING });
  const run = await recorder?.run(input, { steps: CHECKED_SECONDS * recorder.stepsPerSecond });
  return run && readRecord(run.record, run.stderr);
}

export async function warningsOf(
  builder: Builder,
  toolchain: Toolchain,
): Promise<{ line: number; message: string }[]> {
  const built = await builder.build(toolchain, warnedAbout(builder.submission.text));
  return (built instanceof Program ? [] : built.errors)
    .filter(({ message }) => WARNING_TAG.test(message))
    .map(({ line, message }) => ({ line, message: message.replace(WARNING_TAG, '') }));
}

async function byWarnings(builder: Builder, toolchain: Toolchain): Promise<Suspect[]> {
  const warnings = await warningsOf(builder, toolchain);
  return warnings.map(({ line, message }) => ({ line, reason: { code: 'warned', message } }));
}

export async function locateNativeCrash(
  builder: Builder,
  program: Program,
  { input, ending = '' }: Trial,
): Promise<Suspect[]> {
  if (CHOSEN_EXIT_CODE.test(ending)) return [];
  const { toolchain } = program;
  const run: Run = async (copy) => {
    const built = await builder.build(toolchain, copy);
    return built instanceof Program ? built.run(input, 1000 * CHECKED_SECONDS) : undefined;
  };
  const crash = (await bySanitizers(run, builder, toolchain)) ?? (await byRecord(builder, program, input));
  return crash ? suspectsOf(crash, input) : byWarnings(builder, toolchain);
}

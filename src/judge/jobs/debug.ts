// Builds a copy of a solution that records, and keeps it to answer a debugger's questions about one run.

import { basename } from 'node:path';
import type { Aim } from '../../shared/guide';
import type { Outline, PackedStretch, Refusal } from '../../shared/recording';
import type { Goal } from '../../shared/stepping';
import { Recorder } from '../building/recorder';
import { Replayer } from '../debugging/replayer';
import { readStackTrace, readTraceback } from '../explaining/crash/stack-traces';
import { guideTo } from './guide';
import { type Solution, withSolution } from './solution';
import type { RunRequest } from './try-inputs';

export interface DebugRunRequest extends RunRequest {
  readonly aim?: Aim;
}

export type Question =
  | { readonly type: 'around'; readonly step: number; readonly direction: 1 | -1 }
  | { readonly type: 'only'; readonly step: number }
  | { readonly type: 'seek'; readonly step: number; readonly goal: Goal };

export interface Answer {
  readonly type: 'answered';
  /** The one that was asked about, or found. */
  readonly step: number;
  /** Missing for `seek`. */
  readonly stretch?: PackedStretch;
  /** Whether every run so far went the same way. */
  readonly repeats: boolean;
}

/** The outline comes first, and then an answer to each question, in order. */
export type DebugEvent = { readonly type: 'outlined'; readonly outline: Outline } | Answer;

interface DebugControl {
  readonly signal: AbortSignal;
  readonly onEvent: (event: DebugEvent) => void;
}

const OWN_RUN_MS = 5000;
const KEPT_OUTPUT = 10_000;

/** A copy is not optimised and lies elsewhere in memory, so the program itself is run too. */
async function outlineOf(
  { builder, program }: Solution,
  { places, steps, whole }: Replayer,
  input: string,
): Promise<Omit<Outline, 'guide' | 'start'>> {
  const { record, stdout } = whole;
  const isCut = record.ending === 'steps';
  const own = isCut ? undefined : await program.run(input, OWN_RUN_MS);
  // The copy stops a deep recursion by itself, at a depth that the program may well survive.
  const isTooDeep = record.ending === 'depth' && own?.ending === undefined;
  const end = isCut || isTooDeep ? 'cut' : whole.ending === undefined ? 'finished' : 'crashed';
  const isAlike =
    end === 'crashed' ? own?.ending !== undefined : own?.ending === undefined && own?.stdout === stdout;
  const { ending, stderr } = own && isAlike ? own : whole;
  const name = basename(builder.submission.path);
  const trace =
    own && isAlike && end === 'crashed'
      ? (readTraceback(stderr, name) ?? readStackTrace(stderr, name))
      : undefined;
  return {
    places,
    counts: record.counts,
    steps,
    end,
    ending,
    error: trace && { message: trace.message, line: trace.lines.at(0) },
    stdout: stdout.length > KEPT_OUTPUT ? `${stdout.slice(0, KEPT_OUTPUT)}…` : stdout,
    stderr: stderr.slice(-KEPT_OUTPUT),
    isUnlike: end !== 'cut' && !isAlike,
  };
}

async function answer(replayer: Replayer, question: Question): Promise<Pick<Answer, 'step' | 'stretch'>> {
  const { step } = question;
  switch (question.type) {
    case 'around':
      return { step, stretch: await replayer.stretchAround(step, question.direction) };
    case 'only':
      return { step, stretch: await replayer.stretch(step, step) };
    case 'seek':
      return { step: await replayer.seek(step, question.goal) };
  }
}

/** It lasts as long as the questions do. */
export function debugRun(
  request: DebugRunRequest,
  control: DebugControl,
  questions: AsyncIterable<readonly [Question]>,
): Promise<Refusal | undefined> {
  const serve = async (solution: Solution): Promise<Refusal | undefined> => {
    const { builder, program, kit } = solution;
    if (!program.toolchain.language) return { code: 'other-language' };
    if (program.escape) return { code: 'escape', escape: program.escape };
    const recorder = await Recorder.build(builder, program, { detail: 'variables' });
    if (!recorder) return { code: 'no-copy' };
    const input = kit.problem.write(request.cases);
    const replayer = await Replayer.open(recorder, input);
    if (!replayer) return { code: 'no-steps' };
    const outline = await outlineOf(solution, replayer, input);
    const guide = await guideTo(solution, recorder, request, outline);
    control.onEvent({ type: 'outlined', outline: { ...outline, guide, start: guide.landmark?.step ?? 1 } });
    for await (const [question] of questions)
      control.onEvent({ type: 'answered', ...(await answer(replayer, question)), repeats: replayer.repeats });
    return undefined;
  };
  return withSolution(request, control, serve, ({ compiler }) => ({ code: 'compile-error', compiler }));
}

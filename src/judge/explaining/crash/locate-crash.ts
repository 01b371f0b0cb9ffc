// The line at which a program crashes, and the lines that called it.

import type { Trial } from '../../../shared/report';
import type { Suspect } from '../../../shared/where';
import { basename } from 'node:path';
import type { Program } from '../../building/program';
import { Builder } from '../../building/builder';
import { suspectsOf } from './crash';
import { locateNativeCrash } from './native';
import { readMention, readStackTrace, readTraceback } from './stack-traces';

function toldBy({ stderr, input }: Trial, fileName: string, hasTraces: boolean): Suspect[] {
  const crash =
    readTraceback(stderr, fileName) ??
    readStackTrace(stderr, fileName) ??
    (hasTraces ? undefined : readMention(stderr, fileName));
  return crash ? suspectsOf(crash, input) : [];
}

export async function locateCrash(builder: Builder, program: Program, crash: Trial): Promise<Suspect[]> {
  const { toolchain, escape } = program;
  const { path, text } = builder.submission;
  // A command from the settings takes no flags of ours.
  const isRebuildable = ['gcc', 'clang'].includes(toolchain.tool.id) && !escape;
  const suspects = isRebuildable
    ? await locateNativeCrash(builder, program, crash)
    : toldBy(crash, basename(path), toolchain.language !== undefined && !toolchain.language.checkingFlags);
  const lastLine = text.split(/\r\n?|\n/).length;
  return suspects.filter(({ line }) => line >= 1 && line <= lastLine);
}

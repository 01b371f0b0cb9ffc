import emptyProgram from './empty.c' with { type: 'text' };
import allHeaders from './stdc++.h' with { type: 'text' };
import { type Language, STACK_BYTES, complaintOf, programName } from '../language';

function native(sourceName: string, compilers: readonly string[], standards: readonly string[]): Language {
  return {
    toolCommands: compilers,
    emptyProgram,
    async findTools(execute) {
      for (const compiler of compilers) {
        const { ending, stdout } = await execute([compiler, '--version']);
        if (ending === undefined) return [{ id: compiler, name: stdout.split('\n')[0], command: [compiler] }];
      }
      return [];
    },
    recipe({ tool, source, platform }) {
      const stackFlags: Partial<Record<NodeJS.Platform, string[]>> = {
        win32: [`-Wl,--stack,${STACK_BYTES}`, '-static'],
        darwin: [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`],
      };
      const flags = [
        '-O2',
        '-w',
        '-DONLINE_JUDGE=1',
        '-DBOJ=1',
        '-idirafter',
        'include',
        ...(stackFlags[platform] ?? []),
      ];
      return Promise.resolve({
        sourceName,
        files: { [sourceName]: source, 'include/bits/stdc++.h': allHeaders },
        async build(execute) {
          let first: string | undefined;
          for (const standard of standards) {
            const words = [`-std=${standard}`, ...flags, '-o', programName(platform), sourceName, '-lm'];
            const complaint = complaintOf(await execute([...(tool?.command ?? []), ...words]));
            if (complaint === undefined) return undefined;
            first ??= complaint;
            // Another standard of the language cures a clash of names, never a missing semicolon.
            if (first.includes('error: expected')) break;
          }
          return first;
        },
        run: [`./${programName(platform)}`],
        // The compiler's own temporary files must avoid a Korean user folder too.
        env: { TMPDIR: '.', TMP: '.', TEMP: '.' },
        usesProcessStack: true,
      });
    },
  };
}

export const C = native('main.c', ['gcc', 'clang', 'cc'], ['gnu11']);
export const CPP = native('main.cpp', ['g++', 'clang++', 'c++'], ['gnu++17', 'gnu++20', 'gnu++14']);

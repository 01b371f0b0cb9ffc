// How each language is built and run. All of it is data, so every platform's branch can be tested
// anywhere. Names are short, ASCII and relative, because MinGW fails on Korean paths.

import { javaNames } from './java';

export interface Recipe {
  readonly sourceName: string;
  /** The source and any helpers, by name in the scratch folder. */
  readonly files: Readonly<Record<string, string>>;
  /** Tried in order until one succeeds. If none does, the first one's errors are shown. */
  readonly builds: readonly (readonly string[])[];
  readonly run: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Whether the stack is the process's own, which Linux can enlarge from outside. */
  readonly usesProcessStack?: boolean;
}

export interface Tool {
  readonly command: readonly string[];
  /** Arguments that succeed only on the real thing: Windows has a `python` that is not Python. */
  readonly probe: readonly string[];
  /** Whether the probe prints the real executable, which skips slow launcher scripts. */
  readonly printsPath?: boolean;
}

export interface Language {
  readonly id: string;
  readonly extensions: readonly string[];
  readonly tools: readonly Tool[];
  /** The time limit is the problem's times `timeFactor`, plus `extraSeconds`. */
  readonly timeFactor: number;
  readonly extraSeconds: number;
  /** Room for a runtime beside the problem's memory limit. */
  readonly extraMegabytes: number;
  readonly recipe: (tool: readonly string[], source: string, platform: NodeJS.Platform) => Recipe;
}

export const STACK_BYTES = 256 * 2 ** 20;
export const INPUT_FILE = 'input.txt';
const HEAP_MEGABYTES = 512;
const JUDGE_DEFINES = ['-DONLINE_JUDGE=1', '-DBOJ=1'];

/** Stands in for `bits/stdc++.h` where the compiler has none, as on macOS. */
const ALL_HEADERS =
  `algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib cstring deque functional
  iomanip iostream limits list map memory numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector`
    .split(/\s+/)
    .map((header) => `#include <${header}>\n`)
    .join('');

/** Windows has no `/dev/stdin`, which most Node.js solutions read. */
const DEV_STDIN_PRELOAD = `const fs = require('fs');
for (const name of ['readFileSync', 'readFile', 'openSync', 'createReadStream']) {
  const original = fs[name];
  fs[name] = (path, ...rest) => original(path === '/dev/stdin' ? '${INPUT_FILE}' : path, ...rest);
}
`;

export function programName(platform: NodeJS.Platform): string {
  return platform === 'win32' ? 'main.exe' : 'main';
}

function nativeRecipe(sourceName: string, standards: readonly string[]): Language['recipe'] {
  return (tool, source, platform) => {
    const stackFlags: Partial<Record<NodeJS.Platform, string[]>> = {
      win32: [`-Wl,--stack,${STACK_BYTES}`, '-static'],
      darwin: [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`],
    };
    const flags = ['-O2', '-w', ...JUDGE_DEFINES, '-idirafter', 'include', ...(stackFlags[platform] ?? [])];
    return {
      sourceName,
      files: { [sourceName]: source, 'include/bits/stdc++.h': ALL_HEADERS },
      builds: standards.map((standard) => [
        ...tool,
        `-std=${standard}`,
        ...flags,
        '-o',
        programName(platform),
        sourceName,
        '-lm',
      ]),
      run: [`./${programName(platform)}`],
      // The compiler's own temporary files must avoid a Korean user folder too.
      env: { TMPDIR: '.', TMP: '.', TEMP: '.' },
      usesProcessStack: true,
    };
  };
}

const javaRecipe: Language['recipe'] = (tool, source, platform) => {
  const { file, mainClass } = javaNames(source);
  const runtime = [
    `-Xmx${HEAP_MEGABYTES}m`,
    '-Xss64m',
    '-XX:+UseSerialGC',
    '-XX:-UsePerfData',
    '-Dfile.encoding=UTF-8',
  ];
  return {
    sourceName: file,
    files: { [file]: source },
    builds: [
      [
        ...tool,
        '-J-XX:TieredStopAtLevel=1',
        '-J-Dfile.encoding=UTF-8',
        '-encoding',
        'UTF-8',
        '-nowarn',
        '-d',
        '.',
        file,
      ],
    ],
    run: ['java', ...runtime, ...JUDGE_DEFINES, '-cp', '.', mainClass],
    // A class may have a Korean name, and so a Korean file name.
    env: platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {},
  };
};

const pythonRecipe: Language['recipe'] = (tool, source) => ({
  sourceName: 'main.py',
  // The copy is UTF-8, whatever the original declared.
  files: { 'main.py': source.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8') },
  builds: [[...tool, '-m', 'py_compile', 'main.py']],
  run: [...tool, 'main.py'],
  env: { PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8' },
  usesProcessStack: true,
});

const nodeRecipe: Language['recipe'] = (tool, source, platform) => {
  const sourceName = /^import\s[^(]/m.test(source) ? 'main.mjs' : 'main.cjs';
  const preload = platform === 'win32' ? ['--require', './dev-stdin.cjs'] : [];
  return {
    sourceName,
    files: { [sourceName]: source, 'dev-stdin.cjs': DEV_STDIN_PRELOAD },
    builds: [[...tool, '--check', sourceName]],
    run: [...tool, `--max-old-space-size=${HEAP_MEGABYTES}`, ...preload, sourceName],
    env: { ELECTRON_RUN_AS_NODE: '1', FORCE_COLOR: undefined },
  };
};

const compiler = (name: string): Tool => ({ command: [name], probe: ['--version'] });
const python = (...command: string[]): Tool => ({
  command,
  probe: ['-X', 'utf8', '-c', 'import sys; assert sys.version_info[0] == 3; print(sys.executable)'],
  printsPath: true,
});
const NATIVE = { timeFactor: 1, extraSeconds: 0, extraMegabytes: 0 };
const SCRIPT = { timeFactor: 3, extraSeconds: 2, extraMegabytes: 256 };

export const LANGUAGES: readonly Language[] = [
  {
    id: 'c',
    extensions: ['.c'],
    tools: ['gcc', 'clang', 'cc'].map(compiler),
    ...NATIVE,
    recipe: nativeRecipe('main.c', ['gnu11']),
  },
  {
    id: 'cpp',
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    tools: ['g++', 'clang++', 'c++'].map(compiler),
    ...NATIVE,
    recipe: nativeRecipe('main.cpp', ['gnu++17', 'gnu++20', 'gnu++14']),
  },
  {
    id: 'java',
    extensions: ['.java'],
    tools: [{ command: ['javac'], probe: ['-version'] }],
    timeFactor: 2,
    extraSeconds: 1,
    extraMegabytes: 256,
    recipe: javaRecipe,
  },
  {
    id: 'python',
    extensions: ['.py'],
    tools: [python('pypy3'), python('python3'), python('python'), python('py', '-3')],
    ...SCRIPT,
    recipe: pythonRecipe,
  },
  {
    id: 'javascript',
    extensions: ['.js', '.cjs', '.mjs'],
    // The editor's own runtime is Node too, so JavaScript needs nothing installed.
    tools: [
      { command: ['node'], probe: ['-p', 'process.execPath'], printsPath: true },
      compiler(process.execPath),
    ],
    ...SCRIPT,
    recipe: nodeRecipe,
  },
];

import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { PROBLEMS } from '../core/problems/registry';
import { problemName, reasonOf } from '../shared/wording/names';
import { EXIT, UsageError, parseMoves, parseProblem } from './call';
import { judgeCommand } from './judge';
import { solveCommand } from './solve';

const PROBLEM_LINES = PROBLEMS.map(
  (problem) => `  ${String(problem.id).padEnd(20)}${problemName(problem.id)}: ${problem.summary()}`,
);

const HELP = `Usage:
  slide-and-spin solve [--problem P] [--moves K] [--json] [FILE]
  slide-and-spin judge [--problem P] [--tool T] [--json] SOLUTION

solve prints what the problem's judge expects for the cases in FILE, or in standard input.
judge builds and tests a C, C++, Java, Python or JavaScript solution, and shrinks a failure.
It runs the solution with your rights; it is no sandbox.

Options:
  --problem P   one of the problems below. Without it: a number or title in the path or the text,
                else the first that the input fits.
  --moves K     2048: allow 0 to 30 moves instead of the problem's 10 or 5
  --tool T      judge: cpython or pypy, where both are installed
  --json        print a JSON object a line
  -h, --help    print this text
  --version     print the version

Problems:
${PROBLEM_LINES.join('\n')}

Exit codes: 0 all is well, 1 a verdict other than accepted, 2 a bad case or call, or no verdict.`;

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      problem: { type: 'string' },
      moves: { type: 'string' },
      tool: { type: 'string' },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean' },
    },
  });
  if (values.help || values.version) {
    console.log(values.help ? HELP : version);
    return EXIT.ok;
  }
  const [command, file, ...surplus] = positionals;
  if (surplus.length > 0) throw new UsageError(`one file at a time; "${surplus[0]}" is one too many`);
  const call = { problem: parseProblem(values.problem), moves: parseMoves(values.moves), json: values.json };
  if (command === 'solve' && values.tool !== undefined)
    throw new UsageError('--tool is for judge, not for solve');
  if (command === 'solve') return solveCommand({ ...call, file: file === '-' ? undefined : file });
  if (command === 'judge') return judgeCommand({ ...call, file, tool: values.tool });
  throw new UsageError(`${command ? `unknown command "${command}"` : 'no command given'}; see --help`);
}

run(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    console.error(`slide-and-spin: ${reasonOf(error)}`);
    process.exitCode = EXIT.bad;
  },
);

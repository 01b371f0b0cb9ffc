import { version } from '../../package.json';
import { t } from '../core/translate';
import { callOf, checkFlags, commandOf, flagOf, notOneOf, splitWords } from './arguments';
import { EXIT } from './call';
import { helpText } from './help';
import { LOCALES, isLocale, speak, systemLocale } from './locale';
import { flush, outputLost, print, printFault } from './output';
import { describeFileError } from './read-file';
import { solveCommand } from './solve';

async function run(args: string[]): Promise<number> {
  const words = splitWords(args);
  const lang = flagOf(words, 'lang')?.value;
  await speak(isLocale(lang) ? lang : systemLocale());
  checkFlags(words);
  if (lang !== undefined && !isLocale(lang)) throw notOneOf('--lang', LOCALES, lang);
  if (flagOf(words, 'help') ?? flagOf(words, 'version')) {
    print(flagOf(words, 'help') ? helpText() : version);
    return EXIT.ok;
  }
  const command = commandOf(words);
  const call = await callOf(words);
  // The judge is loaded only when it is wanted, so that `solve` starts at once.
  return command === 'solve' ? solveCommand(call) : (await import('./judge')).judgeCommand(call);
}

async function runAndFlush(args: string[]): Promise<number> {
  const code = await run(args);
  await flush();
  const fault = outputLost.reason as NodeJS.ErrnoException | undefined;
  // Whoever closes a pipe, as `head` does, has all that they wanted.
  if (!fault || fault.code === 'EPIPE') return code;
  throw new Error(t('cannot write the output: {0}', describeFileError(fault)));
}

runAndFlush(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    printFault(error);
    process.exitCode = EXIT.bad;
  },
);

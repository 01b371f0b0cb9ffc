import { t } from '../../core/translate';
import type { JudgeProgress } from '../judge-events';
import type { Advice, Obstacle, Report, Trial, Verdict } from '../report';

export function verdictName(verdict: Verdict): string {
  return {
    accepted: t('Accepted'),
    'wrong-answer': t('Wrong answer'),
    'time-limit': t('Time limit exceeded'),
    'memory-limit': t('Memory limit exceeded'),
    'output-limit': t('Output limit exceeded'),
    'runtime-error': t('Runtime error'),
    'compile-error': t('Compile error'),
  }[verdict];
}

function seconds(ms = 0): string {
  return (ms / 1000).toFixed(2);
}

export function describeEnding({ ending = '' }: Trial): string {
  return /^\d+$/.test(ending) ? t('It ended with exit code {0}.', ending) : t('It was ended by {0}.', ending);
}

export function summarise({ verdict, passed, total, limitMs, slowestMs, advice }: Report): string {
  if (verdict === 'compile-error') return t('The program did not compile, so no test was run.');
  if (verdict === 'accepted') {
    const tests = t(
      'Passed {0} of {1} tests. They are Slide & Spin’s own, not the original judge’s.',
      passed,
      total,
    );
    return `${tests} ${t('The slowest timed test took {0} s; the limit on this machine is {1} s.', seconds(slowestMs), seconds(limitMs))}`;
  }
  if (verdict === 'time-limit')
    return t(
      'No wrong answer in the {0} tests that it finished, but it is too slow: the limit on this machine is {1} s.',
      passed,
      seconds(limitMs),
    );
  const isShrunkFully = !advice.some(({ code }) => code === 'not-minimal');
  return isShrunkFully
    ? t('It fails on this input, and passes if any one part of it is taken away.')
    : t('It fails on this input.');
}

export function describeAdvice(advice: Advice): string {
  switch (advice.code) {
    case 'reads-a-file':
      return t(
        'Line {0} reads a file. It was given the input here; read standard input before you submit.',
        advice.line,
      );
    case 'writes-a-file':
      return t(
        'Line {0} writes a file. Remove it before you submit, and print to standard output.',
        advice.line,
      );
    case 'not-portable':
      return t(
        'Line {0} has {1}, which is only for Windows. Take it out before you submit.',
        advice.line,
        advice.text ?? '',
      );
    case 'close-to-limit':
      return t('It is close to the time limit, and may fail on a slower judge.');
    case 'extra-text':
      return t(
        'The right answer is there, but with extra text. Print the answer alone, and send debug prints to standard error.',
      );
    case 'not-minimal':
      return t('Time ran out while shrinking, so this input is not minimal.');
    case 'use-pypy':
      return t('PyPy runs Python several times faster. Install pypy3 and it will be used.');
    case 'hang':
      return t(
        'It did not finish this input in many times the limit. Look for an endless loop or a missing cut.',
      );
    case 'slow-on-hard-boards':
      return t(
        'Tests stopped for time on boards that defeat the textbook cuts: {0}. They do not count against it.',
        advice.count,
      );
    case 'tests-unrun':
      return t('Tests left unrun because the program is slow: {0}.', advice.count);
  }
}

function whatToInstall(language: string): string {
  const advice: Partial<Record<string, string>> = {
    c: t('Install GCC (MinGW-w64 on Windows) or Clang, and put it on PATH.'),
    cpp: t('Install GCC (MinGW-w64 on Windows) or Clang, and put it on PATH.'),
    java: t('Install a JDK, and put it on PATH.'),
    python: t('Install Python 3 or PyPy, and put it on PATH.'),
  };
  return advice[language] ?? t('Install it, or correct the setting slideAndSpin.judge.languages.');
}

export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.code) {
    case 'unknown-language':
      return t(
        'This is not a C, C++, Java, Python or JavaScript file. The setting slideAndSpin.judge.languages can add a language.',
      );
    case 'missing-tool':
      return `${t('Could not run {0}.', obstacle.tools.join(', '))} ${whatToInstall(obstacle.language)}`;
    case 'bad-language-setting':
      return t(
        'The entry “{0}” of the setting slideAndSpin.judge.languages is not valid: “compile” and “run” are lists of words, and a new language needs “run”.',
        obstacle.language,
      );
    case 'no-such-tool':
      return t(
        '“{0}” is not installed for this language. There is: {1}.',
        obstacle.chosen,
        obstacle.tools.join(', '),
      );
    case 'machine-fault':
      return t('This is a fault of the machine, not of your program: {0}', obstacle.reason);
    case 'ignores-input':
      return t(
        'The program ignores standard input: it does the same for every input. Line {0} takes its input from somewhere else.',
        obstacle.line,
      );
  }
}

export function describeProgress({ phase, done, total }: JudgeProgress): string {
  const name = {
    building: t('Building…'),
    testing: t('Testing…'),
    timing: t('Timing…'),
    shrinking: t('Shrinking the failure…'),
    explaining: t('Looking for the mistake…'),
  }[phase];
  return total === undefined ? name : `${name} ${done}/${total}`;
}

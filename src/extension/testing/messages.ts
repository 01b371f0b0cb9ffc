// A report as the Testing view's messages: all that is known, with a link to the replay, and a diff.

import vscode = require('vscode');
import { t } from '../../core/translate';
import type { Advice, Report, Trial } from '../../shared/report';
import { describeEnding } from '../../shared/wording/endings';
import { explainMistake } from '../../shared/wording/mistakes';
import { describeAdvice, furtherAdvice, summarise, verdictName } from '../../shared/wording/verdicts';
import { describeSuspect, describeWhere } from '../../shared/wording/where';
import { type Test, type TestedSolution, lineRange } from './tree';

const REPLAY_COMMAND = 'slideAndSpin.openTestReplay';
const SAID_BY_THEIR_ITEMS: readonly Advice['code'][] = [
  'unused-test',
  'wrong-expected',
  'more-unused-tests',
  'more-wrong-expected',
];
const SHORT_ANSWER = /^[^\p{Cc}]{1,24}$/u;

/** VS Code's own `appendText` makes every space unbreakable. */
function asText(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** Indented, since a text can close a fence. */
function asBlock(title: string, text: string): string[] {
  return text.trim() ? [asText(title), text.trimEnd().replace(/^/gm, '    ')] : [];
}

/** The judge ignores spaces at the ends of lines, so the diff must not show them. */
function asCompared(output: string): string {
  return output.trim().replace(/[^\S\n]+$/gm, '');
}

export function headlineOf({ verdict, failure }: Pick<Report, 'verdict' | 'failure'>): string {
  const answers = verdict === 'wrong-answer' && failure && answersOf(failure);
  return answers && answers.every((answer) => SHORT_ANSWER.test(answer))
    ? t('Wrong answer: expected {0}, printed {1}', ...answers)
    : verdictName(verdict);
}

function answersOf({ expected, actual }: Trial): [string, string] {
  return [asCompared(String(expected)), asCompared(actual)];
}

/** The plain sentences of a report. The fix is not among them: the panel gives it on request. */
export function sentencesOf(report: Report): string[] {
  const { failure, diagnosis, where } = report;
  return [
    summarise(report),
    ...(failure?.ending ? [describeEnding(failure)] : []),
    ...(diagnosis ? [explainMistake(diagnosis.mistake)] : []),
    ...(where ? [describeWhere(where)] : []),
    ...(where?.suspects.map((suspect) => t('Line {0}: {1}', suspect.line, describeSuspect(suspect))) ?? []),
    ...furtherAdvice(report)
      .filter(({ code }) => !SAID_BY_THEIR_ITEMS.includes(code))
      .map(describeAdvice),
  ];
}

function detailsOf(
  report: Report,
  failure: Trial,
  { item }: TestedSolution,
  test: Test,
): vscode.MarkdownString {
  const target = encodeURIComponent(JSON.stringify([item.id, test.id]));
  const paragraphs = [
    asText(headlineOf(report)),
    `[${asText(t('Open the replay'))}](command:${REPLAY_COMMAND}?${target})`,
    ...sentencesOf(report).map(asText),
    ...asBlock(t('Input'), failure.input),
    ...(report.verdict === 'wrong-answer' ? [] : asBlock(t('Your output'), failure.actual)),
    ...asBlock(t('Standard error'), failure.stderr),
  ];
  return Object.assign(new vscode.MarkdownString(paragraphs.join('\n\n')), {
    isTrusted: { enabledCommands: [REPLAY_COMMAND] },
  });
}

export function messageAt(text: string, uri: vscode.Uri, line = 1): vscode.TestMessage {
  return Object.assign(new vscode.TestMessage(text), { location: new vscode.Location(uri, lineRange(line)) });
}

export function compilerMessages({ compiler, verdict }: Report, uri: vscode.Uri): vscode.TestMessage[] {
  const first = compiler?.errors.at(0);
  const headline = first ? `${verdictName(verdict)}: ${first.message}` : verdictName(verdict);
  return [messageAt(`${headline}\n\n${compiler?.text ?? ''}`, uri, first?.line)];
}

/** They sit at the suspect line. A case that is written somewhere sits there, if no line is suspected. */
export function failureMessages(
  report: Report,
  failure: Trial,
  tested: TestedSolution,
  test: Test,
  suspectLine?: number,
): vscode.TestMessage[] {
  const { uri, range } = test.item;
  const location =
    suspectLine === undefined && uri && range
      ? new vscode.Location(uri, range)
      : new vscode.Location(tested.uri, lineRange(suspectLine ?? 1));
  const messages = [new vscode.TestMessage(detailsOf(report, failure, tested, test))];
  // VS Code shows the first beside the line, and opens the last.
  if (report.verdict === 'wrong-answer')
    messages.push(vscode.TestMessage.diff(t('Expected and actual output'), ...answersOf(failure)));
  return messages.map((message) => Object.assign(message, { location }));
}

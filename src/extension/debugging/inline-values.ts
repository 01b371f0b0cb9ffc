import vscode = require('vscode');
import { isSameUri } from '../documents/files';
import type { Cursor } from './cursor';
import { describeValue, evaluate, preview } from './values';

const LINES_ABOVE = 30;
const LETTERS = 30;
/** A text or a comment, which is passed by, or else a name with its fields. */
const WORDS =
  /"[^"]*"|'[^']*'|(?<=^\s*|[;{}]\s*)\/\/.*|#.*|(?<![.\p{L}\d_$]|->)([\p{L}_$][\p{L}\d_$]*(?:(?:\.|->)[\p{L}\d_$]+)*)/gu;

/** Each variable's value now, beside its nearest use on or above the current line. A caller's are not current. */
export function showInlineValues(uri: vscode.Uri, cursor: Cursor): vscode.Disposable {
  return vscode.languages.registerInlineValuesProvider(
    { scheme: uri.scheme },
    {
      provideInlineValues(document, _, { frameId }) {
        const { step, frames, outline } = cursor;
        if (!isSameUri(document.uri, uri) || frames.at(frameId - 1)?.step !== step.number) return [];
        const { line: last, routine } = step.place;
        const others = new Set(
          outline.places.filter((place) => place.routine !== routine).map(({ line }) => line),
        );
        const seen = new Set<string>();
        const found: vscode.InlineValue[] = [];
        for (
          let line = last;
          line > Math.max(0, last - LINES_ABOVE) && (line === last || !others.has(line));
          line--
        ) {
          const { text, range } = document.lineAt(line - 1);
          const texts = [...text.matchAll(WORDS)].flatMap(([, words = '']) => {
            const name = [words, words.split(/\.|->/)[0]].find((each) => evaluate(each, step.variables));
            const variable = name && !seen.has(name) && evaluate(name, step.variables);
            if (!variable) return [];
            seen.add(name);
            return `${name} = ${variable.doubt ? describeValue(variable) : preview(variable.shown, LETTERS)}`;
          });
          if (texts.length > 0) found.push(new vscode.InlineValueText(range, texts.join(', ')));
          if (outline.places.some((place) => place.kind === 'entry' && place.line === line)) break;
        }
        return found;
      },
    },
  );
}

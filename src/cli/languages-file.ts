// The file that --languages names: the value of the languages setting, or a settings.json that holds it.

// The package's main file loads its parts in a way that a bundler cannot follow.
import {
  type Node,
  type ParseError,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
} from 'jsonc-parser/lib/esm/main.js';
import { lineColumnsIn } from '../core/input/line-column';
import { t } from '../core/translate';
import { LANGUAGES, type LanguageSetting, type LanguageSettings } from '../judge';
import { describeCause } from '../shared/wording/notices';
import { UsageError } from './call';
import { readText } from './read-file';

const SETTING = 'slideAndSpin.judge.languages';

interface Fault {
  readonly offset: number;
  readonly message: string;
}

function isWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((word) => typeof word === 'string');
}

function faultOfField(key: string, value: unknown): string | undefined {
  const amount =
    typeof value === 'number' && value >= 0 ? undefined : t('“{0}” must be a number, 0 or more', key);
  const command = t('“{0}” must be a list of words, such as {1}', key, '["ruby", "{source}"]');
  const faults: Record<keyof LanguageSetting, string | undefined> = {
    extensions:
      isWords(value) && value.every((word) => /^\.[^.A-Z]+$/.test(word))
        ? undefined
        : t('“{0}” must be a list of endings in lower case, such as {1}', key, '[".rb"]'),
    compile: isWords(value) ? undefined : command,
    run: isWords(value) && value.length > 0 ? undefined : command,
    timeFactor: amount,
    extraSeconds: amount,
  };
  return Object.hasOwn(faults, key)
    ? faults[key as keyof LanguageSetting]
    : t('“{0}” is not one of {1}', key, Object.keys(faults).join(', '));
}

function entriesOf({ children = [] }: Node): { key: string; offset: number; value: Node }[] {
  return children.map(({ offset, children: [key, value] = [] }) => ({
    key: String(key.value),
    offset,
    value,
  }));
}

function faultsOfLanguage(id: string, language: Node): Fault[] {
  const { offset } = language;
  if (language.type !== 'object') return [{ offset, message: t('“{0}” must be an object', id) }];
  const fields = entriesOf(language);
  const faults = fields.flatMap(({ key, offset, value }) => {
    const message = faultOfField(key, getNodeValue(value));
    return message === undefined ? [] : [{ offset, message }];
  });
  const has = (wanted: string): boolean => fields.some(({ key }) => key === wanted);
  const ours = LANGUAGES.map((each): string => each.id);
  if (ours.includes(id) || (has('run') && has('extensions'))) return faults;
  const message = t('“{0}” is not one of {1}, so it needs “extensions” and “run”', id, ours.join(', '));
  return [...faults, { offset, message }];
}

/** A language's id has no dot, and every setting of the editor has one. */
function languagesIn(root: Node): Node | undefined {
  const isSettings = root.type === 'object' && entriesOf(root).some(({ key }) => key.includes('.'));
  return isSettings ? findNodeAtLocation(root, [SETTING]) : root;
}

export async function readLanguages(file: string): Promise<LanguageSettings> {
  const text = await readText(file);
  if (text === undefined) throw new UsageError(`${file}: ${describeCause({ code: 'text-too-long' })}`);
  const refusal = ({ offset, message }: Fault): UsageError => {
    const { line, column } = lineColumnsIn(text)(offset);
    return new UsageError(`${file}:${line + 1}:${column + 1}: ${message}`);
  };

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors.length > 0)
    throw refusal({ offset: errors.at(0)?.offset ?? 0, message: t('this is not valid JSON') });
  const languages = languagesIn(root);
  if (!languages) throw new UsageError(`${file}: ${t('these settings do not hold {0}', SETTING)}`);
  if (languages.type !== 'object')
    throw refusal({ offset: languages.offset, message: t('“{0}” must be an object', SETTING) });
  const [fault] = entriesOf(languages).flatMap(({ key, value }) => faultsOfLanguage(key, value));
  if (fault) throw refusal(fault);
  return getNodeValue(languages) as LanguageSettings;
}

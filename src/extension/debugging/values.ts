// How a variable reads, and what an expression such as `board[i][j - 1]` stands for.

import { t } from '../../core/translate';
import type { Parts, Shown, Variable } from '../../shared/recording';

const PREVIEW_LETTERS = 100;

function isCut({ size, items }: Parts): boolean {
  return size !== items.length;
}

export function preview(shown: Shown, room = PREVIEW_LETTERS): string {
  if (typeof shown !== 'object') return String(shown);
  const { kind, items, keys } = shown;
  const texts: string[] = [];
  for (let used = 0; texts.length < items.length && used < room; used += texts[texts.length - 1].length + 2)
    texts.push((keys ? `${keys[texts.length]}: ` : '') + preview(items[texts.length], room - used));
  const inside = [...texts, ...(texts.length < items.length || isCut(shown) ? ['…'] : [])].join(', ');
  return (kind && `${kind} `) + (keys ? `{${inside}}` : `[${inside}]`);
}

export function describeValue({ shown, doubt }: Variable): string {
  if (doubt === 'unset') return t('not set yet');
  return doubt ? t('(may not be set) {0}', preview(shown)) : preview(shown);
}

export function partsOf({ shown, doubt }: Variable): Variable[] {
  if (typeof shown !== 'object') return [];
  const { items, keys, size } = shown;
  const parts = items.map((item, index) => ({ name: keys?.[index] ?? `[${index}]`, shown: item, doubt }));
  const rest =
    size === undefined
      ? t('Any further items were not recorded.')
      : t('Not recorded: {0} more', size - items.length);
  return isCut(shown) ? [...parts, { name: '…', shown: rest }] : parts;
}

function partOf({ shown, ...whole }: Variable, key: string | number): Variable | undefined {
  if (typeof shown !== 'object' || /set$/i.test(shown.kind)) return undefined;
  const index = shown.keys ? shown.keys.indexOf(String(key)) : typeof key === 'number' ? key : -1;
  return index in shown.items ? { ...whole, shown: shown.items[index] } : undefined;
}

/** Names, fields, indices and sums of whole numbers. Nothing for anything else, or for what was not recorded. */
export function evaluate(expression: string, variables: readonly Variable[]): Variable | undefined {
  const tokens = expression.replaceAll('->', '.').match(/[\p{L}\d_$#]+|\S/gu) ?? [];
  const take = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());
  const named = (name: string): Variable | undefined => variables.find((each) => each.name === name);
  const numberIn = (found?: Variable): number =>
    typeof found?.shown === 'number' && !found.doubt ? found.shown : NaN;

  function term(): Variable | undefined {
    let name = tokens.shift() ?? '';
    if (/^(?:0|[1-9]\d{0,14})$/.test(name)) return { name, shown: Number(name) };
    // A typed language's fields are variables of their own.
    while (!named(name) && take('.')) name += `.${tokens.shift()}`;
    let found = named(name);
    while (found && (tokens[0] === '.' || tokens[0] === '[')) {
      if (tokens.shift() === '.') found = partOf(found, tokens.shift() ?? '');
      else {
        const index = numberIn(sum());
        found = take(']') && !Number.isNaN(index) ? partOf(found, index) : undefined;
      }
    }
    return found;
  }

  function sum(): Variable | undefined {
    let found = term();
    while (tokens[0] === '+' || tokens[0] === '-') {
      const total = numberIn(found) + (tokens.shift() === '+' ? 1 : -1) * numberIn(term());
      // Past this, a sum may overflow in the program's language.
      found = Math.abs(total) < 2 ** 31 ? { name: expression, shown: total } : undefined;
    }
    return found;
  }

  const found = sum();
  return tokens.length === 0 ? found : undefined;
}

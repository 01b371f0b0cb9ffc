// The locals that were declared with no value. C gives them whatever was in memory, and our copy of Java a
// zero, so the record's number is theirs only once the program has set it.

import type { Doubt } from '../../shared/recording';
import type { Site } from '../instrument/plan';
import { LOOPS, type Node, around, closest, is, sibling, within } from '../source/node';
import type { Source } from '../source/source';
import { holds } from '../source/text';
import type { Variable } from '../source/variable';

const PRIMITIVE = /^(?:number|boolean|(?:(?:un)?signed\s+)?char|float|(?:long\s+)?double|_Bool)$/;
/** The library's types set themselves, all but `array`. */
const SELF_SETTING = /^(?:std::)?(?!(?:std::)?array\b)(?:\w+\s*<|string\b)/;

function isBare({ name, value, type }: Variable): boolean {
  const declaration = closest(name, 'declaration', 'parameters', 'each', 'function');
  if (value || !declaration || !is(declaration, 'declaration') || !closest(declaration, 'function'))
    return false;
  const isGiven = around(name).some(
    (node) => holds(declaration, node) && /^(?:Init|Function)Declarator$/.test(node.rule),
  );
  return !isGiven && !/\bstatic\b/.test(declaration.text) && !SELF_SETTING.test(type);
}

/** `x = …`, `cin >> x`, or `&x` for `scanf`. */
function isSetting(use: Node): boolean {
  const [before, after] = [sibling(use, -1)?.text, sibling(use, 1)?.text];
  if (before === undefined) return after === '=';
  const statement = closest(use, 'action', 'if', ...LOOPS)?.text ?? '';
  return (
    (before === '>>' && /^(?:std::)?cin\b/.test(statement)) || (before === '&' && /^\w*scanf/.test(statement))
  );
}

/** Whether one of `settings` is on every way through the node. */
function surelySets(node: Node, settings: readonly Node[]): boolean {
  if (!settings.some((use) => holds(node, use))) return false;
  if (is(node, 'action')) return true;
  if (is(node, 'block')) return node.parts.some((part) => surelySets(part, settings));
  if (is(node, 'for'))
    return settings.some((use) => use.from > node.from && use.from < node.from + node.text.indexOf(';'));
  const otherwise = is(node, 'if') ? node.parts.findIndex(({ text }) => text === 'else') : -1;
  return otherwise > 0 && [-1, 1].every((side) => surelySets(node.parts[otherwise + side], settings));
}

/** A macro or a `goto` may set it where the text does not show. */
function mayBeSetUnseen({ text }: Source, { name, scope }: Variable): boolean {
  const macros = text.match(/^\s*#\s*define(?:.*\\\r?\n)*.*/gm) ?? [];
  const isFree = (macro: string): boolean => {
    const [, parameters = '', body] = /define\s+\w+(\([^)]*\))?(.*)/s.exec(macro) ?? ['', '', ''];
    return body.split(/\W+/).includes(name.text) && !parameters.split(/\W+/).includes(name.text);
  };
  return /\bgoto\b/.test(scope.text) || macros.some(isFree);
}

function doubtOf(source: Source, variable: Variable, { kind, node }: Site, place: Node): Doubt | undefined {
  const { name, scope, element } = variable;
  const uses = within(scope).filter(
    (use) => use.from > name.from && use.text === name.text && is(use, 'name'),
  );
  const outer = [place, ...around(place)].filter((each) => holds(scope, each) && each !== scope);
  const begun = outer.filter((each) => each !== place || kind === 'test');
  const loops = begun.filter((each) => is(each, ...LOOPS));
  const end = kind === 'exit' ? node.to : place.from;
  const mayBeSet = uses.some((use) => use.from < end || loops.some((loop) => holds(loop, use)));
  if (!mayBeSet && PRIMITIVE.test(element) && !mayBeSetUnseen(source, variable)) return 'unset';
  const settings = uses.filter(isSetting);
  // A `switch` may jump past the statements above.
  const earlier = outer.flatMap(({ parent, from }) =>
    parent && is(parent, 'block') && !/^switch\b/.test(parent.parent?.text ?? '')
      ? parent.parts.filter(({ to }) => to <= from)
      : [],
  );
  const isSet = [...earlier, ...loops.filter((loop) => is(loop, 'for'))].some((each) =>
    surelySets(each, settings),
  );
  return isSet ? undefined : 'maybe-unset';
}

/** By name. */
export function doubtsAt(source: Source, site: Site): Map<string, Doubt> {
  const { syntax, variables } = source;
  const { kind, node } = site;
  if (!syntax.isTyped || kind === 'entry') return new Map();
  const place = is(node, 'function') ? (node.parts.at(-1)?.parts.at(-1) ?? node) : node;
  return new Map(
    variables.at(place).flatMap((variable) => {
      const doubt = isBare(variable) && doubtOf(source, variable, site, place);
      return doubt ? [[variable.name.text, doubt] as const] : [];
    }),
  );
}

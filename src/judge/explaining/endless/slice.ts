// Which variables decide whether a loop ends, as long as its turns run the code that they were seen to run:
// those of its condition, those of each branch that holds a way out or a change to one of them, and
// whatever such a change is worked out from.

import { type Site, bodyOf } from '../../instrument/plan';
import { LOOPS, type Node, SIMPLE, STATEMENTS, closest, is, isCondition, within } from '../../source/node';
import { holds } from '../../source/text';
import type { EffectFinder } from './effects';
import type { Turning } from './turns';

/** A statement, or a part of a header, with the code whose running it decides. */
export interface Piece {
  readonly code: Node;
  readonly governs: Node;
}

export function conditionOf(loop: Node): Node | undefined {
  const parts = loop.parts.flatMap((part) => (part.rule === 'Condition' ? part.parts : part));
  return parts.find((part) => part !== bodyOf(loop) && isCondition(part));
}

function isCompound(node: Node): boolean {
  return (
    !is(node, ...SIMPLE, 'declaration') && within(node).some((inner) => is(inner, 'block', ...STATEMENTS))
  );
}

/** A branch that jumps decides the rest of its loop too. */
function reachOf(branch: Node, loop: Node): Node {
  const jumps = within(branch).filter((node) => is(node, 'jump'));
  if (jumps.some((jump) => jump.parts.some((part) => part.rule === 'Label'))) return loop;
  const leaves = jumps.some((jump) => !holds(branch, closest(jump, ...LOOPS) ?? loop));
  return leaves ? (closest(branch, ...LOOPS) ?? loop) : branch;
}

/** The code of the loop that its turns ran, without the start of a `for`. */
export function piecesOf({ loop, passed }: Turning, sites: readonly Site[]): Piece[] {
  const own = sites.filter(({ node, routine }) => holds(loop, node) && routine === [...passed][0].routine);
  const visit = (node: Node, parent: Node): Piece[] => {
    const inside = own.filter((site) => holds(node, site.node));
    if (is(node, 'token') || (inside.length > 0 && !inside.some((site) => passed.has(site)))) return [];
    if (isCompound(node)) return node.parts.flatMap((part) => visit(part, node));
    const isHeader = parent !== loop && !is(parent, 'block') && !is(node, ...SIMPLE);
    return [{ code: node, governs: isHeader ? reachOf(parent, loop) : node }];
  };
  const start = is(loop, 'for') ? loop.parts.findIndex(({ text }) => text.endsWith(';')) : -1;
  return loop.parts.slice(start + 1).flatMap((part) => visit(part, loop));
}

function leaves(node: Node, loop: Node): boolean {
  if (is(node, 'return')) return closest(node, 'function') === closest(loop, 'function');
  if (!is(node, 'jump') || node.text.startsWith('pass')) return false;
  if (node.parts.some(({ rule }) => rule === 'Label')) return true;
  return node.text.startsWith('break') && closest(node, ...LOOPS, 'switch') === loop;
}

export interface SliceOrder {
  readonly loop: Node;
  readonly pieces: readonly Piece[];
  /** Any statement may end the loop, as where an exception is caught. */
  readonly isAllDeciding: boolean;
  /** Uses of a counter that are known not to end the loop. What changes the counter still decides. */
  readonly excused?: readonly Node[];
}

/** A use of each variable that decides. */
export function sliceOf(
  { loop, pieces, isAllDeciding, excused = [] }: SliceOrder,
  finder: EffectFinder,
): Node[] {
  const condition = conditionOf(loop);
  const uses = new Set(condition ? finder.of(condition).reads : []);
  const waiting = new Set(pieces);
  for (let size = -1; size !== waiting.size;) {
    size = waiting.size;
    const names = new Set([...uses].map(({ text }) => text));
    for (const piece of waiting) {
      const { writes, escapes } = finder.of(piece.governs);
      const decides =
        isAllDeciding ||
        escapes ||
        writes.some(({ text }) => names.has(text)) ||
        within(piece.governs).some((node) => leaves(node, loop));
      if (!decides) continue;
      waiting.delete(piece);
      for (const use of finder.of(piece.code).reads) uses.add(use);
    }
  }
  return [...uses].filter((use) => !excused.includes(use) && !finder.isLocalTo(bodyOf(loop), use));
}

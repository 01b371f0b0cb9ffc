// The statements of a search that read the board, keep it, try the moves, end a line, and score.

import type { Site } from '../../../instrument/plan';
import { isCallback } from '../../../instrument/points';
import {
  LOOPS,
  type Node,
  around,
  calleeOf,
  closest,
  is,
  isCall,
  isCondition,
  isTarget,
  receiverOf,
  rootOf,
  within,
} from '../../../source/node';
import { type Source, nameOf } from '../../../source/source';
import type { Anatomy } from './anatomy';
import type { Move, Run } from './move-recorder';
import { bestOf, isAlike } from './boards';
import { type Lines, blocksAround, firstLineOf, governed, isShort, linesOfNodes } from './code';
import { loopsOf } from './drivers';
import { type Position, type Tree, isIdle } from './tree';

const COPYING = /copy|clone|cpy|slice|\[:\]|\.\.\./i;
/** A test of the depth alone has none of these. */
const BOUNDING = /<<|\*|pow|\[/;
const LISTING_PLANS = ['product', 'permutations', 'combinations', 'combinations_with_replacement'];
const COLLECTING = ['append', 'add', 'push', 'push_back', 'insert', 'offer', 'sort'];
/** A test, its jump, and a brace. */
const LINES_OF_A_GUARD = 3;
/** The answer may come through a function that returns what another does. */
const MOST_RETURNS = 3;

function namesIn(node: Node): string[] {
  return within(node).flatMap((each) => (is(each, 'name', 'property') ? each.text : []));
}

/** The variables that a statement assigns or adds to. */
function targetsOf(statement: Node): string[] {
  return within(statement).flatMap((node) => {
    const target = isCall(node, ...COLLECTING)
      ? receiverOf(node)
      : !is(node, 'token') && isTarget(node)
        ? node
        : undefined;
    return target ? rootOf(target).text : [];
  });
}

export class SearchPlaces {
  private readonly statements: readonly Site[];

  constructor(
    private readonly source: Source,
    private readonly anatomy: Anatomy,
  ) {
    this.statements = anatomy.sites
      .slice(1)
      .filter(({ kind, node }) => kind === 'statement' && is(node, 'action', 'return', 'declaration'));
  }

  /** The lines of all that drives the search. */
  get region(): number[] {
    const { drivers, sites } = this.anatomy;
    const isDriving = (site: Site): boolean =>
      site.routine ? drivers.all.has(site.routine.definition) : site.line > 0;
    return [...new Set(sites.filter(isDriving).map(({ line }) => line))];
  }

  /** Where the board of its first move came about. */
  reading({ before }: Move): Lines | undefined {
    const stretch = this.anatomy.births.find(({ board }) => isAlike(board, before))?.stretch;
    const node = stretch && ((stretch.work && loopsOf(stretch.work).at(0)) ?? stretch.from.site.node);
    return node && governed(this.source, node, this.isOutside);
  }

  /** The copy that is made before the first move, with the move and the call after it if they are near. */
  keeping({ run: { steps, moves }, damaged }: Tree): Lines | undefined {
    const [first, second = first] = moves;
    const mover = first.from.statement?.node;
    if (!mover) return undefined;
    const owner = closest(mover, 'function');
    const boards = this.anatomy.holders.map(({ name }) => name.split('.')[0]);
    const copies = ({ node }: Site): boolean => {
      const named = new Set(namesIn(node).filter((name) => boards.includes(name)));
      return this.isSearching(node) && (named.size > 1 || (named.size > 0 && COPYING.test(node.text)));
    };
    const ran = new Set(steps.sites.slice(0, first.from.step));
    const copy = this.statements
      .filter(
        (site) =>
          ran.has(site) && site.node !== mover && closest(site.node, 'function') === owner && copies(site),
      )
      .at(-1)?.node;
    const call = steps.sites
      .slice(first.to.step, second.from.step)
      .find((site) => site && this.statements.includes(site) && this.recurses(site.node))?.node;
    // The board is kept well, and the one that was moved is not passed on.
    const isUnmoved = damaged?.depth === 2 && damaged.move === second && isAlike(first.before, second.before);
    if (isUnmoved && call) return linesOfNodes(this.source, call);
    // A copy that is made anew for each move, and still shares its rows, is the fault of the function that makes it.
    const loop = closest(mover, ...LOOPS);
    const isFresh = loop && copy !== undefined && copy.text.includes('=') && closest(copy, ...LOOPS) === loop;
    const copier =
      isFresh &&
      this.anatomy.sites.find(
        ({ kind, routine }) =>
          kind === 'entry' && within(copy).some((node) => isCall(node, routine?.name ?? '')),
      );
    if (copier && isShort(linesOfNodes(this.source, copier.node)))
      return linesOfNodes(this.source, copier.node);
    const saving =
      copy &&
      (blocksAround(copy, this.isOutside)
        .filter((node) => is(node, ...LOOPS))
        .at(-1) ??
        copy);
    const choices = [[saving, mover, call], [saving], [mover, call], [mover]].map((nodes) =>
      nodes.filter((node) => node !== undefined),
    );
    return (
      choices
        .filter(({ length }) => length > 0)
        .map((nodes) => linesOfNodes(this.source, ...nodes))
        .find(isShort) ?? firstLineOf(this.source, mover)
    );
  }

  /** The loop over the directions, or the statements that make the moves. */
  trying({ moves }: Run): Lines | undefined {
    const movers = [...new Set(moves.flatMap(({ from }) => from.statement?.node ?? []))];
    const loop = movers.length > 0 ? closest(movers[0], ...LOOPS) : undefined;
    if (!loop) return movers.length > 0 ? linesOfNodes(this.source, ...movers) : undefined;
    return governed(this.source, loop, () => true);
  }

  /** What lists the plans that are played. */
  planning(run: Run): Lines | undefined {
    const { drivers } = this.anatomy;
    const listing =
      this.source.nodes.find((node) => isCall(node, ...LISTING_PLANS)) ??
      [...drivers.all].find((node) => is(node, ...LOOPS) && this.recurses(node));
    return listing ? governed(this.source, listing, () => true) : this.trying(run);
  }

  /** The one function that the loop over the directions calls besides the move, a copy and the search. */
  rotating({ moves: [{ from }] }: Run): Lines | undefined {
    const loop = from.statement && closest(from.statement.node, ...LOOPS);
    const called = new Set(loop && within(loop).map((node) => calleeOf(node)?.text));
    const [helper, another] = this.anatomy.sites.filter(
      ({ kind, node, routine }) =>
        kind === 'entry' &&
        routine &&
        called.has(routine.name) &&
        !COPYING.test(routine.name) &&
        node !== from.site.node &&
        !this.anatomy.drivers.all.has(node),
    ) as [Site?, Site?];
    return helper && !another ? linesOfNodes(this.source, helper.node) : undefined;
  }

  /** The test that kept the search from going on after the step `from`, and before the step `to`. */
  stopping({ steps }: Run, from: number, to = steps.sites.length): Lines | undefined {
    const passed = steps.sites.slice(from, to).filter((site): site is Site => !!site && this.isDriving(site));
    const guardOf = ({ kind, node }: Site): Node | undefined => {
      const guard =
        kind === 'statement' && is(node, 'return', 'jump')
          ? closest(node, 'if', 'switch', 'function', ...LOOPS)
          : undefined;
      return is(guard, 'if') ? guard : undefined;
    };
    const goesOn = (node: Node): boolean =>
      this.recurses(node) || within(node).some((inner) => this.anatomy.drivers.all.has(inner));
    const tests = passed
      .filter(({ kind, node }) => kind === 'test' && is(node, 'if'))
      .map(({ node }) => node);
    const test = passed.map(guardOf).find(Boolean) ?? tests.find(goesOn) ?? tests.at(0);
    return test && this.conditionOf(test);
  }

  /** The test that ends a line, or what gives a plan its length. */
  ending(tree: Tree): Lines | undefined {
    const { source, anatomy } = this;
    const deepest = bestOf(tree.positions, (each) => 2 * each.depth - Number(isIdle(each)));
    if (
      deepest &&
      (tree.isRecursive || (deepest.move?.from.branch.routine === undefined && tree.depth === 1))
    )
      return this.stoppingAt(tree, deepest);
    const listing = source.nodes.find((node) => isCall(node, ...LISTING_PLANS));
    if (listing) return linesOfNodes(source, listing);
    const hasCount = (node: Node): boolean =>
      within(node).some((each) => is(each, 'number') && Number(each.text) > 2);
    const tests = anatomy.sites
      .filter((site) => site.kind === 'test' && this.isDriving(site))
      .map(({ node }) => node);
    const ifs = tests.filter((node) => is(node, 'if'));
    const conditionsOf = (node: Node): Node[] => within(node).filter(isCondition).slice(0, 1);
    const leaves = (node: Node): boolean =>
      within(node).some((inner) => is(inner, 'return', 'jump') || anatomy.drivers.all.has(inner));
    const test =
      ifs.find((node) => leaves(node) && conditionsOf(node).some(hasCount)) ??
      ifs.find((node) => leaves(node) && this.isInRecursion(node));
    return test ? this.conditionOf(test) : this.trying(tree.run);
  }

  /** The test after a position's move, before any other move is made. */
  stoppingAt({ run }: Tree, { move }: Position): Lines | undefined {
    const next = run.moves.at(move ? run.moves.indexOf(move) + 1 : 0);
    return this.stopping(run, move?.to.step ?? 0, next?.from.step);
  }

  /** Whether a test looks at the best so far, or at what a tile can grow to, and not only at the depth. */
  isBound({ from, to }: Lines): boolean {
    const best = this.scorers().flatMap(({ node }) => targetsOf(node));
    const isThere = (node: Node): boolean =>
      this.source.lineOf(node.from) >= from && this.source.lineOf(node.from) <= to;
    const conditions = this.source.nodes.filter((node) => isCondition(node) && isThere(node));
    return conditions.some(
      (node) => BOUNDING.test(node.text) || namesIn(node).some((name) => best.includes(name)),
    );
  }

  /** The statements that give the printed variable its value, or that of the function that is printed. */
  scorers(): Site[] {
    const names = new Set(this.printing().flatMap(({ node }) => namesIn(node)));
    const returnsOf = (): Site[] =>
      this.statements.filter(({ node, routine }) => is(node, 'return') && names.has(routine?.name ?? ''));
    const boards = new Set(this.anatomy.holders.map(({ name }) => name));
    const writers = (): Site[] =>
      this.statements.filter(({ node }) =>
        targetsOf(node).some((name) => names.has(name) && !boards.has(name)),
      );
    for (let returns = 0; returns < MOST_RETURNS; returns++) {
      for (const { node } of writers())
        for (const inner of within(node))
          if (this.source.callsOwn(inner) && calleeOf(inner)) names.add(calleeOf(inner)?.text ?? '');
      for (const { node } of returnsOf())
        for (const part of node.parts) if (is(part, 'name', 'call')) names.add((calleeOf(part) ?? part).text);
    }
    const isWorkedOut = ({ node }: Site): boolean => namesIn(node).length > 1;
    return [...writers(), ...returnsOf()].filter(isWorkedOut);
  }

  /** Of the scorers, the one that reads the board. `inHelper` prefers one in a function that only scans. */
  scoring({ steps }: Run, inHelper: boolean): Lines | undefined {
    const ran = new Set(steps.sites);
    const scorers = this.scorers();
    const isInHelper = ({ routine }: Site): boolean =>
      !!routine && !this.anatomy.drivers.all.has(routine.definition);
    const isRepeated = (site: Site): boolean =>
      this.isSearching(site.node) || (!!site.routine && site.routine.name !== 'main');
    const rankOf = (site: Site): number[] =>
      [
        !this.recurses(site.node),
        isRepeated(site),
        isInHelper(site) === inHelper,
        ran.has(site),
        loopsOf(site).length > 0,
      ].map(Number);
    const site = bestOf(scorers, (each) => parseInt(rankOf(each).join(''), 2)) ?? this.printing().at(-1);
    return site && governed(this.source, site.node, this.isOutside);
  }

  /** The last statement that prints. */
  print(): Lines | undefined {
    const site = this.printing().at(-1);
    return site && linesOfNodes(this.source, site.node);
  }

  /** The prints of the answer, which are outside every loop and recursion if any are. */
  private printing(): Site[] {
    const all = this.statements.filter(({ prints, node }) => prints && namesIn(node).length > 1);
    const last = all.filter(
      (site) =>
        loopsOf(site).length === 0 &&
        !this.isInRecursion(site.node) &&
        (!site.routine || this.isDriving(site)),
    );
    return last.length > 0 ? last : all;
  }

  private readonly isOutside = (node: Node): boolean =>
    this.anatomy.drivers.all.has(node) || (is(node, 'function') && !isCallback(node));

  private isDriving(site: Site): boolean {
    const { all } = this.anatomy.drivers;
    return (
      (!site.routine || all.has(site.routine.definition)) && loopsOf(site).every((loop) => all.has(loop))
    );
  }

  private isSearching(node: Node): boolean {
    return (
      this.isInRecursion(node) ||
      around(node).some((outer) => is(outer, ...LOOPS) && this.anatomy.drivers.all.has(outer))
    );
  }

  private isInRecursion(node: Node): boolean {
    return around(node).some((outer) => this.anatomy.drivers.recursive.has(outer));
  }

  private recurses(node: Node): boolean {
    const names = [...this.anatomy.drivers.recursive].map((definition) => nameOf(definition)?.text ?? '');
    return within(node).some((inner) => isCall(inner, ...names));
  }

  private conditionOf(test: Node): Lines {
    const whole = linesOfNodes(this.source, test);
    return whole.to - whole.from < LINES_OF_A_GUARD
      ? whole
      : linesOfNodes(this.source, within(test).find(isCondition) ?? test);
  }
}

// The lines that do each part of a gears program's work, from which of them its runs pass, and when.

import type { Spin } from '../../../../core/gears/train';
import {
  type Located,
  type Runs,
  bestBlock,
  firstWithLines,
  headOf,
  linesOfAll,
  onlyIn,
} from '../../../explaining/blocks';
import { LOOPS, is } from '../../../source/node';
import type { Source } from '../../../source/source';
import { type Examination, wrongGears } from './examine';
import { GEAR_COUNT } from './probes';
import type { TrainLog, Viewpoint } from './train-log';
import { type Outcome, type Sighting, type Way, gearsTowards, isUnmeshed, spreads, stepOf } from './turns';

const linesOf = (sightings: readonly Sighting[]): Set<number>[] => sightings.map(({ log }) => log.lines());

function mentioning(source: Source, lines: Iterable<number>, { reading }: Viewpoint): number[] {
  const words = reading.names.flatMap((name) => name.split('.'));
  const named = new Set(
    source.nodes.filter(({ text }) => words.includes(text)).map(({ from }) => source.lineOf(from)),
  );
  return [...lines].filter((line) => named.has(line));
}

export function placeOfReading(source: Source, viewpoint: Viewpoint, log: TrainLog): Located {
  const start = log.startAt(viewpoint);
  const filling = linesOfAll(
    log
      .changes(viewpoint)
      .flatMap(({ from, to }) => (from && start && to.index <= start.index ? log.lines(from, to) : [])),
  );
  const before = [...log.lines(undefined, start)];
  const seeds = firstWithLines(
    mentioning(source, filling, viewpoint),
    [...filling],
    mentioning(source, before, viewpoint),
    before,
  );
  return bestBlock(source, [...seeds].reverse(), onlyIn([log.lines(start)], [new Set(before)]));
}

export class Places {
  /** Those that run while a gear moves, and call none of the program's functions. */
  private readonly turning: readonly number[];
  /** Those that run before it holds the input, and those that run only after the last turn. */
  private readonly reading: readonly number[];
  private readonly scoring: readonly number[];

  constructor(
    private readonly source: Source,
    private readonly viewpoint: Viewpoint,
    private readonly seen: Pick<Examination, 'singles' | 'longs'>,
  ) {
    const runs = [...seen.singles, ...seen.longs].map(({ log }) => {
      const input = log.inputAt(viewpoint.reading);
      const moves = log.changes(viewpoint).filter(({ to }) => to.index > (input?.index ?? -1));
      return { log, input, moves, end: moves.at(-1)?.to };
    });
    const calls = source.nodes.filter((node) => is(node, 'call') && source.callsOwn(node));
    const calling = new Set(calls.map(({ from }) => source.lineOf(from)));
    const moving = runs.flatMap(({ log, moves }) => moves.map(({ from, to }) => log.lines(from, to)));
    const turned = runs.filter(({ end }) => end);
    this.reading = [...linesOfAll(turned.map(({ log, input }) => log.lines(undefined, input)))];
    this.turning = onlyIn(moving, [calling, new Set(this.reading)]);
    this.scoring = onlyIn(
      turned.map(({ log, end }) => log.lines(end)),
      turned.map(({ log, end }) => log.lines(undefined, end)),
    );
  }

  ofSpin(spin: Spin, shows: (outcome: Outcome) => boolean): Located {
    const { singles } = this.seen;
    const alone = (way: number): Sighting[] =>
      singles.filter(({ puzzle }) => isUnmeshed(puzzle) && puzzle.turns[0].spin === way);
    const [own, other] = [spin, -spin].map((way) => linesOf(alone(way)));
    const runs = this.runsOf(shows);
    const isSkipped = singles.filter(shows).every((each) => stepOf(each, each.puzzle.turns[0].gear) === 0);
    // It can turn this way, and does not come to it.
    if (isSkipped && runs.wrong.length < own.length) return this.block([], [], runs);
    const exclusive = this.inTurn(onlyIn(own, other));
    const turnsOthers = singles.some((each) =>
      each.end.some((_, gear) => stepOf(each, gear) === spin || stepOf(each, gear) === undefined),
    );
    // Nothing turns the chosen gear.
    if (isSkipped && turnsOthers && exclusive.length === 0) return this.ofTurnLoop();
    const seeds = firstWithLines(
      exclusive.filter((line) => this.turning.includes(line)),
      exclusive,
      this.writing,
    );
    return this.block(seeds, exclusive.length > 0 ? onlyIn(other, own) : this.spreading, runs);
  }

  ofSpread(way: Way, shows: (outcome: Outcome) => boolean): Located {
    const [own, other] = [way, -way as Way].map((towards) =>
      linesOf(
        this.seen.singles.filter(({ puzzle }) => gearsTowards(puzzle, towards).length === GEAR_COUNT - 1),
      ),
    );
    const exclusive = this.inTurn(onlyIn(own, other));
    const runs = this.runsOf(shows);
    // A program with a branch for each gear spreads this way from the middle ones too.
    const wrongOnly = this.inTurn(onlyIn(runs.wrong, [...other, ...runs.right]));
    const isMet = runs.wrong.some((lines) => exclusive.some((line) => lines.has(line)));
    const seeds = firstWithLines(isMet ? exclusive : [], wrongOnly, this.spreading);
    return this.block(seeds, seeds === exclusive ? onlyIn(other, own) : [], runs);
  }

  ofDamage(): Located {
    return this.block(this.writing, this.spreading);
  }

  /** What a turn leaves behind is cleared where the next begins. */
  ofTurnLoop(): Located {
    const { singles, longs } = this.seen;
    const long = longs[longs.length - 1];
    const passes = ({ log }: Sighting, loop: unknown): number =>
      log.run.trace.points.filter(({ site }) => site.kind === 'test' && site.node === loop).length;
    const loops = new Set(
      long.log.run.trace.points.map(({ site }) => site.node).filter((node) => is(node, ...LOOPS)),
    );
    const loop = [...loops]
      .filter((each) => passes(long, each) - passes(singles[0], each) === long.puzzle.turns.length - 1)
      .at(-1);
    const region = this.inTurn([...linesOfAll(linesOf(longs))]);
    return loop ? headOf(this.source, loop, region) : { region };
  }

  ofScore(): Located {
    const { source, scoring } = this;
    const runs = linesOf(this.seen.singles);
    const conditional = scoring.filter((line) => !runs.every((lines) => lines.has(line)));
    const seeds = [...firstWithLines(mentioning(source, scoring, this.viewpoint), conditional), ...scoring];
    return bestBlock(source, seeds, onlyIn(runs, [new Set(scoring)]));
  }

  /** Those that change the train by name, or else all that run while it changes. */
  private get writing(): readonly number[] {
    const always = this.turning.filter((line) => !this.spreading.includes(line));
    return firstWithLines(mentioning(this.source, always, this.viewpoint), always);
  }

  /** Those that run only when a turn goes on to a neighbour. */
  private get spreading(): number[] {
    const { singles } = this.seen;
    const isAlone = (each: Sighting): boolean =>
      each.end.every((_, gear) => gear === each.puzzle.turns[0].gear || stepOf(each, gear) === 0);
    const meshed = singles.filter(({ puzzle }) => spreads(puzzle, 1) || spreads(puzzle, -1));
    return this.inTurn(onlyIn(linesOf(meshed), linesOf(singles.filter(isAlone))));
  }

  private inTurn(lines: readonly number[]): number[] {
    return lines.filter((line) => !this.reading.includes(line) && !this.scoring.includes(line));
  }

  private runsOf(shows: (outcome: Outcome) => boolean): Runs {
    const inTurn = (sightings: readonly Sighting[]): Set<number>[] =>
      linesOf(sightings).map((lines) => new Set(this.inTurn([...lines])));
    const { singles } = this.seen;
    return {
      wrong: inTurn(singles.filter(shows)),
      right: inTurn(singles.filter((each) => wrongGears(each).length === 0)),
    };
  }

  private block(seeds: readonly number[], foreign: readonly number[], runs?: Runs): Located {
    return bestBlock(this.source, seeds, [...foreign, ...this.reading, ...this.scoring], runs);
  }
}

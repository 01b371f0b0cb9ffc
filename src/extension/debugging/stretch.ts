import type { Frame, PackedStretch, Place, Step, Stretch } from '../../shared/recording';

interface Call extends Frame {
  readonly caller?: Call;
}

/** A window of the run, with the calls under way at each step. */
export class UnpackedStretch implements Stretch {
  readonly first: number;
  readonly last: number;
  private readonly calls: Call[] = [];

  constructor(
    readonly packed: PackedStretch,
    places: readonly Place[],
  ) {
    const { first, sites, depths, opening } = packed;
    [this.first, this.last] = [first, first + sites.length - 1];
    let caller = opening
      .slice(0, -1)
      .reduce<Call | undefined>((outer, site) => ({ place: places[site], caller: outer }), undefined);
    for (const [index, site] of sites.entries()) {
      let place = places[site];
      // The same call as it was at its step before, or for an entry its caller.
      let before = this.calls.at(-1);
      const returns = depths[index - 1] - depths[index] + Number(place.kind === 'entry');
      for (let left = 0; left < returns; left++) before = before?.caller;
      if (index > 0) caller = place.kind === 'entry' ? before : before?.caller;
      if (place.isUnwritten && before) place = { ...place, line: before.place.line };
      this.calls.push({ place, step: first + index, caller });
    }
  }

  holds(step: number): boolean {
    return this.first <= step && step <= this.last;
  }

  at(number: number): Step {
    const index = number - this.first;
    const { values, variables } = this.packed;
    const stack: Frame[] = [];
    for (let call: Call | undefined = this.calls[index]; call; call = call.caller)
      stack.push({ place: call.place, step: call.step });
    return {
      number,
      place: stack[0].place,
      stack: stack.reverse(),
      values: new Map(values.bySteps[index].map((row) => values.rows[row])),
      variables: variables.bySteps[index].map((row) => variables.rows[row]),
    };
  }
}

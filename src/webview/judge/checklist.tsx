import type { JSX } from 'preact';
import { times } from '../../core/arrays';
import type { Block } from '../../shared/sections/blocks';

export function Checklist({ title, groups, legend }: Block<'checklist'>): JSX.Element {
  return (
    <div class="checklist">
      <ol aria-label={title}>
        {groups.flatMap((group, part) =>
          group.map(({ state, name, mark, stateName }, index) => (
            <li key={name} class={state} data-opens-part={part > 0 && index === 0 ? '' : undefined}>
              <span class="mark" aria-hidden="true">
                {mark}
              </span>
              {name}
              <span class="hidden">: {stateName}</span>
            </li>
          )),
        )}
      </ol>
      {legend && (
        <p class="muted" aria-hidden="true">
          {legend}
        </p>
      )}
    </div>
  );
}

export function Tally({ text, sample }: Block<'tally'>): JSX.Element {
  return (
    <div class="tally">
      <div aria-hidden="true">
        {sample && times(sample.total, (test) => <i class={test < sample.passed ? 'passed' : undefined} />)}
      </div>
      <p>{text}</p>
    </div>
  );
}

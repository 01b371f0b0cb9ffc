// How many boards some searches visit: in all, and at each depth.

import type { JSX } from 'preact';
import { times } from '../core/arrays';
import { t } from '../core/translate';
import { type Series, depthTable } from '../shared/wording/pruning';

const CHART = { width: 400, height: 180, left: 34, right: 10, top: 10, bottom: 20 };
const MOST_TICKS = { depths: 12, powers: 8 };

function Chart({ series }: { series: readonly Series[] }): JSX.Element {
  const { width, height, left, right, top, bottom } = CHART;
  const lines = series.map(({ id, byDepth = [] }) => ({ id, counts: byDepth.filter(Boolean) }));
  const deepest = Math.max(1, ...lines.map(({ counts }) => counts.length - 1));
  const highest = Math.max(1, ...lines.flatMap(({ counts }) => counts.map(Math.log10)));
  const x = (depth: number): number => left + ((width - left - right) * depth) / deepest;
  const y = (power: number): number => height - bottom - ((height - top - bottom) * power) / highest;
  const ticks = (last: number, most: number): number[] =>
    times(Math.floor(last) + 1, (tick) => tick).filter((tick) => tick % Math.ceil((last + 1) / most) === 0);
  return (
    // The table says it all.
    <svg class="depth-chart" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {ticks(highest, MOST_TICKS.powers).map((power) => (
        <g>
          <line x1={left} x2={width - right} y1={y(power)} y2={y(power)} />
          <text x={left - 6} y={y(power) + 4} text-anchor="end">
            {power === 0 ? 1 : 10}
            {power > 1 && <tspan dy="-4">{power}</tspan>}
          </text>
        </g>
      ))}
      {ticks(deepest, MOST_TICKS.depths).map((depth) => (
        <text x={x(depth)} y={height - 4} text-anchor="middle">
          {depth}
        </text>
      ))}
      {lines.map(({ id, counts }) => (
        <polyline
          class={`series ${id}`}
          points={counts.map((boards, depth) => `${x(depth)},${y(Math.log10(boards))}`).join(' ')}
        />
      ))}
    </svg>
  );
}

function Table({ series }: { series: readonly Series[] }): JSX.Element {
  const [headings, ...rows] = depthTable(series);
  return (
    <table class="figures">
      <thead>
        <tr>
          {headings.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([depth, ...cells]) => (
          <tr>
            <th scope="row">{depth}</th>
            {cells.map((text) => (
              <td>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BoardCounts({
  series,
  isBusy,
}: {
  series: readonly Series[];
  isBusy?: boolean;
}): JSX.Element {
  const most = Math.max(...series.map(({ boards }) => boards));
  const drawn = series.filter(({ byDepth }) => byDepth);
  return (
    <div class="board-counts" aria-live="off">
      <ol class="meters" aria-busy={isBusy}>
        {series.map(({ id, name, figure, boards, sentence, byDepth }) => (
          <li class={id}>
            <p class="heading">
              <strong>
                {name}
                {byDepth && (
                  <svg class="swatch" viewBox="0 0 28 8" aria-hidden="true">
                    <polyline class={`series ${id}`} points="2,4 26,4" />
                  </svg>
                )}
              </strong>
              <span class="figure">{figure}</span>
            </p>
            <span class="meter" style={{ width: `${(100 * boards) / most}%` }} />
            {sentence && <p class="muted">{sentence}</p>}
          </li>
        ))}
      </ol>
      <div>
        <p class="muted">{t('Boards at each depth, on a log scale')}</p>
        <Chart series={drawn} />
        <details>
          <summary>{t('As a table')}</summary>
          <Table series={drawn} />
        </details>
      </div>
    </div>
  );
}

import type { ReactElement } from 'react';
import { tournamentWords as words } from '../../messages/tournament.ts';
import { MEAN_RATING } from '../ratings.ts';
import type { Results } from '../results.ts';

const STEPS = [5, 10, 20, 50, 100, 200, 250, 500, 1000];
const WIDEST_STEP = 2000;
/** As many as a phone has room for. */
const MOST_STEPS = 4;
const DOT_RADIUS = 5;
const PERCENT = 100;

/** Round numbers that take in all the given ones. */
function ticksAround(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => most - least <= size * MOST_STEPS) ?? WIDEST_STEP;
  const first = Math.floor(least / step);
  const length = Math.max(1, Math.ceil(most / step) - first) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** Each rating as a dot on its interval. Places across are in percent, so text keeps its size on any screen. */
export function Plot({ results }: { readonly results: Results }): ReactElement {
  const rows = results.rows.filter(({ games }) => games > 0);
  const ticks = ticksAround([MEAN_RATING, ...rows.flatMap((row) => row.ratingInterval)]);
  const [first = 0, last = 1] = [ticks[0], ticks.at(-1)];
  const across = (rating: number): string =>
    `${((PERCENT * (rating - first)) / (last - first)).toFixed(2)}%`;
  return (
    <figure>
      {rows.map(({ entrant, place, rating, ratingInterval: [low, high] }) => (
        <div key={entrant} className={place === 1 ? 'first' : undefined}>
          <span>{results.names[entrant]}</span>
          <b>{rating}</b>
          <svg aria-hidden="true">
            {ticks.map((tick) => (
              <line key={tick} x1={across(tick)} x2={across(tick)} y2="100%" />
            ))}
            <line className="interval" x1={across(low)} x2={across(high)} y1="50%" y2="50%" />
            <circle cx={across(rating)} cy="50%" r={DOT_RADIUS} />
          </svg>
        </div>
      ))}
      <div aria-hidden="true">
        <svg>
          {ticks.map((tick) => (
            <text key={tick} x={across(tick)} y="75%">
              {tick}
            </text>
          ))}
        </svg>
      </div>
      <figcaption className="note">{words.plotLegend}</figcaption>
    </figure>
  );
}

import type { MouseEvent, ReactNode } from 'react';
import styles from './LineChart.module.css';

export interface Series {
  readonly name: string;
  readonly values: readonly number[];
}

interface LineChartProps {
  readonly label: string;
  readonly series: readonly Series[];
  readonly format: (value: number) => string;
  /** The bottom and the top of the scale, if not those of the values. */
  readonly range?: readonly [number, number];
  /** Where the last point of a finished series will be. */
  readonly length?: number;
  /** The point to mark. */
  readonly cursor?: number;
  readonly marks?: readonly { readonly at: number; readonly line: number; readonly sign: string }[];
  /** For a tap on the chart. Whatever uses it has another way for the keyboard. */
  readonly onPick?: (index: number) => void;
}

/** Each line has a dash of its own, so that colour is not the only signal. */
const STROKES = [
  { stroke: '#f4b942' },
  { stroke: '#8fd3ff', strokeDasharray: '7 4' },
  { stroke: '#ff9d8d', strokeDasharray: '2 4' },
  { stroke: '#b9f09a', strokeDasharray: '12 4 2 4' },
  { stroke: '#dcb4ff', strokeDasharray: '4 4' },
  { stroke: '#ffffff', strokeDasharray: '16 5' },
  { stroke: '#6fe0cf', strokeDasharray: '2 4 2 9' },
];

const SIZE = 100;
const MAX_POINTS = 400;

function rangeOf(series: readonly Series[]): [number, number] {
  const all = series.flatMap(({ values }) => values);
  const low = all.reduce((least, value) => Math.min(least, value), Infinity);
  const high = all.reduce((most, value) => Math.max(most, value), -Infinity);
  return low < high ? [low, high] : [Math.max(0, low - 1), low + 1];
}

export function LineChart(props: LineChartProps): ReactNode {
  const { label, series, format, cursor, marks = [], onPick } = props;
  const [low, high] = props.range ?? rangeOf(series);
  const length = props.length ?? Math.max(...series.map(({ values }) => values.length));
  const xOf = (index: number): number => (SIZE * index) / Math.max(1, length - 1);
  const yOf = (value: number): number => (SIZE * (high - value)) / (high - low);
  const stride = Math.ceil(length / MAX_POINTS);
  const pointsOf = (values: readonly number[]): string =>
    values
      .flatMap((value, index) =>
        index % stride === 0 || index === values.length - 1 ? `${xOf(index)},${yOf(value)}` : [],
      )
      .join(' ');

  function pick({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick?.(Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * (length - 1)));
  }

  return (
    <figure className={styles.chart}>
      <div className={styles.scale} aria-hidden>
        <span>{format(high)}</span>
        <span>{format(low)}</span>
      </div>
      <svg
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        onPointerUp={pick}
      >
        <path className={styles.guide} d={`M0 ${SIZE / 2}H${SIZE}`} />
        {cursor !== undefined && <path className={styles.cursor} d={`M${xOf(cursor)} 0V${SIZE}`} />}
        {series.map(({ name, values }, index) => (
          <polyline
            key={`${index} ${name}`}
            points={pointsOf(values)}
            {...STROKES[index % STROKES.length]}
          />
        ))}
        {marks.slice(0, MAX_POINTS).map(({ at, line, sign }) => (
          <path
            key={at}
            className={styles.mark}
            data-sign={sign}
            d={`M${xOf(at)} ${yOf(series[line]?.values[at] ?? low)}h0`}
          />
        ))}
      </svg>
      <figcaption>
        {series.map(({ name }, index) => (
          <span key={`${index} ${name}`}>
            <svg viewBox="0 0 26 4" aria-hidden>
              <polyline points="0,2 26,2" {...STROKES[index % STROKES.length]} />
            </svg>
            <span className="ellipsis">{name}</span>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

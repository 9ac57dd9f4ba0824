import type { MouseEvent, ReactNode } from 'react';
import type { Seat } from '../../machines/core/types.ts';
import { Person, usePlayerColour } from './Avatar.tsx';
import styles from './LineChart.module.css';

export interface SeatValues {
  readonly seat: Seat;
  readonly values: readonly number[];
}

interface LineChartProps {
  readonly label: string;
  readonly series: readonly SeatValues[];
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
const DASHES = [undefined, '7 4', '2 4', '12 4 2 4', '4 4', '16 5', '2 4 2 9'];

interface LineProps {
  readonly seat: Seat;
  readonly index: number;
  readonly points: string;
}

function Line({ seat, index, points }: LineProps): ReactNode {
  const stroke = usePlayerColour(seat);
  return (
    <polyline points={points} style={{ stroke }} strokeDasharray={DASHES[index % DASHES.length]} />
  );
}

const SIZE = 100;
const MAX_POINTS = 400;

function rangeOf(series: readonly SeatValues[]): [number, number] {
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
        {series.map(({ seat, values }, index) => (
          <Line key={seat} {...{ seat, index }} points={pointsOf(values)} />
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
        {series.map(({ seat }, index) => (
          <span key={seat}>
            <svg viewBox="0 0 26 4" aria-hidden>
              <Line {...{ seat, index }} points="0,2 26,2" />
            </svg>
            <Person seat={seat} />
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

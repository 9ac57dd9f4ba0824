import type { MeasureWords } from '../../../machines/core/measure.ts';
import { formats } from '../../text/format.ts';
import { printable } from '../../text/printable.ts';
import { language } from '../language.ts';
import { cliWords } from '../messages/cli.ts';
import { estimate } from './statistics.ts';
import type { Share } from './task.ts';

/** One entrant's result, as `--json` prints it. */
export interface Score {
  readonly player: string;
  readonly mean: number;
  /** At 95%. Null after a single deal. */
  readonly interval: readonly [low: number, high: number] | null;
  readonly decisions: number;
}

/** What never happened in n tries may still happen 3 times in n, at 95%. */
const UNSEEN_RATE = 3;
/** Equal thirds still differ by this much. */
const ROUNDING = 1e-9;
const BAR_WIDTH = 30;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** `shares` has one for each deal. */
export function scoreOf(player: string, shares: readonly Share[], isShare = false): Score {
  const { mean, margin: spread } = estimate(shares.map(({ score }) => score));
  const margin =
    isShare && spread !== null && spread < ROUNDING ? UNSEEN_RATE / shares.length : spread;
  const bound = (value: number): number => (isShare ? Math.min(1, Math.max(0, value)) : value);
  const interval = margin === null ? null : ([bound(mean - margin), bound(mean + margin)] as const);
  return { player, mean, interval, decisions: sum(shares.map(({ decisions }) => decisions)) };
}

export function lineOf(
  { player, mean, interval, decisions }: Score,
  shares: readonly Share[],
  { result: show }: MeasureWords,
): string {
  const words = cliWords.simulate;
  const { number } = formats[language];
  const range = interval ? words.interval(show(interval[0]), show(interval[1])) : words.tooFew;
  const pace = Math.round(sum(shares.map(({ ms }) => ms)) / Math.max(1, decisions));
  return `${printable(player)}: ${show(mean)} (${range}), ${words.pace(number(pace))}`;
}

export function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  process.stderr.write(done < total ? `\r${bar} ${done}/${total}` : '\r\u001B[K');
}

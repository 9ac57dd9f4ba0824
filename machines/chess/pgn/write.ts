import type { Match } from '../../core/match.ts';
import { START_FEN } from '../fen.ts';
import type { Chess } from '../game.ts';
import { lineOf, type Moved } from '../log.ts';

const LINE_WIDTH = 79;
const SECONDS_PER_MINUTE = 60;

/** These come from the game itself. Any other tag of an imported file is kept as it was. */
export const OWN_TAGS = ['White', 'Black', 'Result', 'SetUp', 'FEN', 'PlyCount'];

function tagLine([name, value]: readonly [string, string]): string {
  const escaped = value.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').replace(/["\\]/g, '\\$&');
  return `[${name} "${escaped}"]`;
}

function tagsOf({ setup, snapshot }: Match<Chess>, isoDate: string): Map<string, string> {
  const { players, fen = START_FEN, clock, imported } = setup;
  const today = isoDate.replace(/T.*/, '').replaceAll('-', '.');
  // The standard wants these seven first, in this order.
  const tags = new Map([
    ['Event', '?'],
    ['Site', '?'],
    ['Date', imported ? '????.??.??' : today],
    ['Round', imported ? '?' : '-'],
    ['White', players[0]?.name ?? '?'],
    ['Black', players[1]?.name ?? '?'],
    ['Result', snapshot.context.result],
  ]);
  for (const [name, value] of imported?.tags ?? []) {
    if (!OWN_TAGS.includes(name)) tags.set(name, value);
  }
  if (fen !== START_FEN) tags.set('SetUp', '1').set('FEN', fen);
  if (clock) {
    tags.set('TimeControl', `${Math.round(clock.minutes * SECONDS_PER_MINUTE)}+${clock.increment}`);
  }
  if (snapshot.matches({ over: 'timeout' })) tags.set('Termination', 'time forfeit');
  return tags;
}

function tokensOf({ move, number }: Moved, index: number): string[] {
  if (move.side === 'white') return [`${number}.`, move.san];
  return index === 0 ? [`${number}...`, move.san] : [move.san];
}

function wrap(tokens: readonly string[]): string[] {
  const lines: string[] = [];
  for (const token of tokens) {
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + token.length > LINE_WIDTH) lines.push(token);
    else lines[lines.length - 1] = `${last} ${token}`;
  }
  return lines;
}

export function writePgn(match: Match<Chess>, isoDate: string): string {
  const tags = [...tagsOf(match, isoDate)].map(tagLine);
  const tokens = [...lineOf(match.log).flatMap(tokensOf), match.snapshot.context.result];
  return [...tags, '', ...wrap(tokens), '', ''].join('\n');
}

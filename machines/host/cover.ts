import { readAlike } from '../core/log.ts';
import type { Match } from '../core/match.ts';
import { awaitedOf, candidatesOf, isOver, seenBy } from '../core/moment.ts';
import { isSecret } from '../core/moves.ts';
import type { Seat } from '../core/types.ts';
import { awaitedAmong, hasCover, playingSeats } from './access.ts';
import type { Access } from './protocol.ts';

// The cover for a chart that has none. It belongs to one link, so the chart never hears of it.

/** Who has a screen whose seats see different things, or is to get it. */
export interface Holder {
  readonly seat: Seat;
  readonly isCovered: boolean;
}

/** Whoever watched the first of them choose would know their move. */
function decideInSecret(match: Match, seats: readonly Seat[]): boolean {
  const deciding = awaitedOf(match).filter((seat) => seats.includes(seat));
  const hasSecretMove = (seat: Seat): boolean =>
    candidatesOf(match, seat).some((move) => isSecret(match.game, move));
  return deciding.length > 1 && deciding.some(hasSecretMove);
}

/** Whether the seats of a link must keep something from each other. */
export function seeDifferently(match: Match, access: Access): boolean {
  const seats = playingSeats(match, access);
  if (seats.length <= 1 || isOver(match)) return false;
  if (seats.some((seat) => !readAlike([seat], seats, match.secrets))) return true;
  if (access.isScreen && decideInSecret(match, seats)) return true;
  const views = [...new Set(seats.map((seat) => seenBy(match, seat)))];
  return views.length > 1 && new Set(views.map((seen) => JSON.stringify(seen))).size > 1;
}

/** Nobody holds a screen that all may look at. While others decide, it stays where it is. */
export function holderAt(match: Match, access: Access, before?: Holder): Holder | undefined {
  if (!access.isScreen || hasCover(match, access) || !seeDifferently(match, access))
    return undefined;
  const seats = playingSeats(match, access);
  const staying = seats.find((seat) => seat === before?.seat);
  const seat = awaitedAmong(match, seats) ?? staying ?? seats[0] ?? 0;
  return seat === before?.seat ? before : { seat, isCovered: true };
}

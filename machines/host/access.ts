import type { Seat, Viewer } from '../core/game.ts';
import { ASKING } from '../core/limits.ts';
import { gesture, playedSince, type Match } from '../core/match.ts';
import { isCovered, toMove, type Moment } from '../core/moment.ts';
import { humanSeats, type Party } from '../core/moves.ts';
import { policyOf } from '../core/policy.ts';
import type { Access } from './protocol.ts';

// What follows from a link's seats: what it may play, whose cards it sees, and the cover.

/** The access of whoever runs the host themselves: every person's seat, and no secrets. */
export function localAccess(match: Match, isScreen: boolean): Access {
  return { seats: humanSeats(match), isTrusted: true, isScreen };
}

function hasOfferedEnough(match: Match, seats: readonly Seat[]): boolean {
  const recent = playedSince(match, match.version - ASKING.withinMoves);
  const offers = recent.filter(
    ({ seat, type }) => seats.includes(seat) && policyOf(match.game, type).rateLimited,
  );
  return offers.length >= ASKING.times;
}

/** A takeback needs nobody's consent if no other person plays. */
export function partyOf(match: Match, { seats: held, isTrusted }: Access): Party {
  const seats = held.filter((seat) => !match.forfeit?.seats.includes(seat));
  if (isTrusted) return { seats, mayFlag: true, mayTakeBack: true };
  const mayTakeBack = humanSeats(match).every((seat) => seats.includes(seat));
  return { seats, mayTakeBack, hasOfferedEnough: hasOfferedEnough(match, seats) };
}

export function hasCover({ game }: Moment, { seats, isScreen }: Access): boolean {
  return game.cover !== undefined && isScreen && seats.length > 1;
}

export function holdsMover(moment: Moment, { seats }: Access): boolean {
  return seats.some((seat) => seat === toMove(moment));
}

export function coversMover(moment: Moment, access: Access): boolean {
  return hasCover(moment, access) && holdsMover(moment, access);
}

export function covered(match: Match): Match | null {
  return gesture(match, match.game.cover?.hide);
}

export function revealed(match: Match): Match | null {
  return gesture(match, match.game.cover?.reveal);
}

/** At a shared screen, whoever moved keeps the view until the cover comes. */
export function viewerOf(moment: Moment, access: Access, by: Seat | null): Viewer {
  const { seats, isScreen, isTrusted } = access;
  const mover = toMove(moment);
  // The last status of `pipe` is the same for every seat.
  if (mover === null && isTrusted && !isScreen) return 'nobody';
  if (seats.length === 1) return seats[0] ?? 'nobody';
  const holder = hasCover(moment, access) ? (by ?? (isCovered(moment) ? null : mover)) : mover;
  return seats.find((seat) => seat === holder) ?? 'nobody';
}

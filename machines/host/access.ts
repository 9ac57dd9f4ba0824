import { OFFER_LIMIT } from '../core/limits.ts';
import { gesture, playedSince, type Match } from '../core/match.ts';
import { awaitedOf, isCovered, toMove, type Moment } from '../core/moment.ts';
import { hasForfeited, humanSeats, type Permissions } from '../core/moves.ts';
import { policyOf } from '../core/policy.ts';
import type { Seat, Viewer } from '../core/types.ts';
import type { Access } from './protocol.ts';

// What follows from a link's seats: what it may play, whose cards it sees, and the cover.

/** A host serves only its own process, and lets any link pause it or have the save. Guests go to a server. */
export interface LocalAccess extends Access {
  readonly isTrusted: true;
}

/** Holds every person's seat. */
export function localAccess(match: Match, isScreen: boolean): LocalAccess {
  return { seats: humanSeats(match), isTrusted: true, isScreen };
}

function hasOfferedEnough(match: Match, seats: readonly Seat[]): boolean {
  if (!Object.values(match.game.moves ?? {}).some((policy) => policy?.rateLimited)) return false;
  const recent = playedSince(match, match.version - OFFER_LIMIT.withinMoves);
  const offers = recent.filter(
    ({ seat, type }) => seats.includes(seat) && policyOf(match.game, type).rateLimited,
  );
  return offers.length >= OFFER_LIMIT.times;
}

/** A seat that has been forfeited is the computer's. */
export function playingSeats(moment: Moment, { seats }: Access): readonly Seat[] {
  return moment.forfeit ? seats.filter((seat) => !hasForfeited(moment, seat)) : seats;
}

export function awaitedAmong(moment: Moment, seats: readonly Seat[]): Seat | undefined {
  return awaitedOf(moment).find((seat) => seats.includes(seat));
}

/** A move needs nobody's consent if no other person plays. */
export function permissionsOf(match: Match, access: Access): Permissions {
  const { isTrusted, isScreen } = access;
  const seats = playingSeats(match, access);
  if (isTrusted) return { seats, mayFlag: true, isHost: !isScreen, mayTakeBack: true };
  const mayTakeBack = humanSeats(match).every((seat) => seats.includes(seat));
  return { seats, mayTakeBack, hasOfferedEnough: hasOfferedEnough(match, seats) };
}

/** Whether the link uses a cover that is a state of the chart. A guest gets the one in `cover.ts`. */
export function hasCover({ game }: Moment, { seats, isScreen, isTrusted }: Access): boolean {
  return game.cover !== undefined && isTrusted && isScreen && seats.length > 1;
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
  if (hasCover(moment, access)) {
    const holder = by ?? (isCovered(moment) ? null : mover);
    return seats.find((seat) => seat === holder) ?? 'nobody';
  }
  const playing = playingSeats(moment, access);
  return (playing.length === 1 ? playing[0] : awaitedAmong(moment, playing)) ?? 'nobody';
}

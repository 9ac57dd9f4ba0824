import type { EventObject } from 'xstate';
import { blame } from './faults.ts';
import type { Game } from './game.ts';
import { awaitedOf, candidatesOf, isOver, type Moment } from './moment.ts';
import { fieldsOf, formatMove } from './notation.ts';
import { isHostsForfeit, policyOf } from './policy.ts';
import type { LegalMove } from './question.ts';
import { can } from './run.ts';
import type { GameTypes, Seat, Seated, Setup } from './types.ts';

// Who may make which move. The chart's guards judge a seat's move, and the host its policy.

/** Whoever sends a move: the seats that they hold, and the moves that not every seat may make. */
export interface Permissions {
  readonly seats: readonly Seat[];
  /** It runs the clock, and so may declare a player out of time. */
  readonly mayFlag?: boolean;
  /** It is the host, or a program that stands in for one. */
  readonly isHost?: boolean;
  readonly mayTakeBack?: boolean;
  readonly hasOfferedEnough?: boolean;
}

export type Forbidden = {
  readonly type: 'clocksMove' | 'hostsMove' | 'needsConsent' | 'askedTooOften';
};

interface Seating extends Pick<Moment, 'forfeit'> {
  readonly setup: Setup;
}

/** The permissions to make any move for any seat, as replaying a save needs. */
export function wholeTable({ setup }: Seating): Permissions {
  return { seats: [...setup.players.keys()], mayFlag: true, isHost: true, mayTakeBack: true };
}

export function hasForfeited({ forfeit }: Pick<Moment, 'forfeit'>, seat: Seat): boolean {
  return forfeit?.seats.includes(seat) ?? false;
}

/** A computer plays on for a person who has forfeited. */
export function playersOf({ setup: { players }, forfeit }: Seating): Setup['players'] {
  if (!forfeit || forfeit.endsGame) return players;
  return players.map((player, seat) =>
    forfeit.seats.includes(seat) ? { ...player, bot: player.bot ?? 'medium' } : player,
  );
}

export function isComputer(match: Seating, seat: Seat | null): boolean {
  return seat !== null && playersOf(match)[seat]?.bot !== undefined;
}

export function humanSeats(match: Seating): Seat[] {
  return [...match.setup.players.keys()].filter((seat) => !isComputer(match, seat));
}

export function awaitedFirst(moment: Moment, { seats }: Permissions): readonly Seat[] {
  if (seats.length <= 1) return seats;
  const awaited = awaitedOf(moment).filter((seat) => seats.includes(seat));
  return awaited.concat(seats.filter((seat) => !awaited.includes(seat)));
}

export function forbids(
  { game }: Moment,
  permissions: Permissions,
  type: string,
): Forbidden | undefined {
  const { hostOnly, needsConsent, rateLimited, madeFor } = policyOf(game, type);
  if (hostOnly && madeFor === 'timeOut' && !permissions.mayFlag) return { type: 'clocksMove' };
  if (hostOnly && madeFor !== 'timeOut' && !permissions.isHost) return { type: 'hostsMove' };
  if (needsConsent && !permissions.mayTakeBack) return { type: 'needsConsent' };
  if (rateLimited && permissions.hasOfferedEnough) return { type: 'askedTooOften' };
  return undefined;
}

/** Whether it has fields that are not everybody's to know. */
export function isSecret(game: Game, move: EventObject): boolean {
  return !policyOf(game, move.type).public && fieldsOf(move).length > 0;
}

/** Whether the chart takes it. A forfeit is the host's, and open to a seat once. */
export function isAllowed({ game, snapshot, forfeit }: Moment, move: Seated<EventObject>): boolean {
  if (isHostsForfeit(game, move.type)) return !forfeit?.seats.includes(move.seat);
  return blame(game, 'a guard of its machine', () => can(snapshot, move));
}

/** The one list behind buttons, computer players, the command line and the tests. */
export function legalMoves<T extends GameTypes>(
  moment: Moment<T>,
  permissions: Permissions,
  most = Infinity,
): LegalMove<T>[] {
  if (isOver(moment)) return [];
  const legal = new Map<string, LegalMove<T>>();
  const seats = awaitedFirst(moment, permissions);
  for (const seat of seats) {
    for (const candidate of candidatesOf(moment, seat)) {
      const move = seated(candidate, seat);
      if (forbids(moment, permissions, move.type) || !isAllowed(moment, move)) continue;
      const text = formatMove(moment, move, seats[0]);
      if (!legal.has(text)) legal.set(text, Object.assign(move, { text }));
      if (legal.size >= most) return [...legal.values()];
    }
  }
  return [...legal.values()];
}

/** No field of a move can make it another seat's. */
export function seated<Move extends EventObject>(move: Move, seat: Seat): Seated<Move> {
  // On Node 20 a spread that is followed by a field takes several times as long.
  return Object.assign({ seat }, move, { seat });
}

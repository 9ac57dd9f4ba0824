import type { EventObject } from 'xstate';
import {
  isCovered,
  isOver,
  toMove,
  type GameTypes,
  type Moment,
  type Seat,
  type Seated,
} from './game.ts';
import { MAX_MOVES } from './limits.ts';
import type { Match } from './match.ts';
import { fail, ok, type Result } from './result.ts';

// Who may make which move. The chart's guards judge a seat's move; this says whose move a text is.

/** Whoever sends a move: the seats that they hold, and the moves that not every seat may make. */
export interface Party {
  readonly seats: readonly Seat[];
  readonly mayFlag?: boolean;
  readonly mayTakeBack?: boolean;
  readonly hasOfferedEnough?: boolean;
}

export type LegalMove<T extends GameTypes = GameTypes> = Seated<T['move']> & {
  /** The move in the game's notation. */
  readonly text: string;
};

type Forbidden = { readonly type: 'clocksMove' | 'needsConsent' | 'askedTooOften' };

export type MoveProblem<Refusal = EventObject> =
  | Forbidden
  | { readonly type: 'gameOver' | 'cardsCovered' | 'tooManyMoves' }
  | { readonly type: 'notYourTurn' | 'othersMove' | 'computersMove' }
  /** `event` is the type that the chart turned down, unless the text could not be read. */
  | { readonly type: 'refused'; readonly refusal: Refusal; readonly event?: string };

/** A save speaks for everybody. */
export function wholeTable({ setup }: Pick<Match, 'setup'>): Party {
  return { seats: [...setup.players.keys()], mayFlag: true, mayTakeBack: true };
}

export function isComputer({ setup }: Pick<Match, 'setup'>, seat: Seat | null): boolean {
  return seat !== null && setup.players[seat]?.bot !== undefined;
}

export function humanSeats(match: Pick<Match, 'setup'>): Seat[] {
  return [...match.setup.players.keys()].filter((seat) => !isComputer(match, seat));
}

function awaitedFirst({ game, snapshot }: Moment, { seats }: Party): readonly Seat[] {
  if (seats.length <= 1) return seats;
  const awaited = game.awaited(snapshot).filter((seat) => seats.includes(seat));
  return awaited.concat(seats.filter((seat) => !awaited.includes(seat)));
}

function forbids({ game }: Moment, party: Party, { type }: EventObject): Forbidden | undefined {
  if (type === game.clock?.flag.type && !party.mayFlag) return { type: 'clocksMove' };
  if (type === game.takeback?.move.type && !party.mayTakeBack) return { type: 'needsConsent' };
  if (type === game.offer?.type && party.hasOfferedEnough) return { type: 'askedTooOften' };
  return undefined;
}

/** The one list behind buttons, computer players, the command line and the tests. */
export function legalMoves<T extends GameTypes>(moment: Moment<T>, party: Party): LegalMove<T>[] {
  if (isOver(moment)) return [];
  const { game, snapshot } = moment;
  const legal = new Map<string, LegalMove<T>>();
  const seats = awaitedFirst(moment, party);
  for (const seat of seats) {
    for (const candidate of game.candidates(snapshot, seat)) {
      const move = { seat, ...candidate };
      if (forbids(moment, party, move) || !snapshot.can(move)) continue;
      const text = game.formatMove(move, snapshot, seats[0]);
      if (!legal.has(text)) legal.set(text, { text, ...move });
    }
  }
  return [...legal.values()];
}

function hasMoveOfType({ game, snapshot }: Moment, { seat, type }: Seated<EventObject>): boolean {
  const ofType = game.candidates(snapshot, seat).filter((move) => move.type === type);
  return ofType.some((move) => snapshot.can({ ...move, seat }));
}

/** A game explains only a seat's own moves, so that no reason tells of another's hand. */
function whyNot<T extends GameTypes>(
  match: Match<T>,
  move: Seated<T['move']>,
): MoveProblem<T['refusal']> {
  const { game, snapshot } = match;
  const isOwn =
    move.seat === toMove(match) ||
    game.candidates(snapshot, move.seat).some(({ type }) => type === move.type);
  if (!isOwn) return { type: 'notYourTurn' };
  return { type: 'refused', refusal: game.explainRefusal(snapshot, move), event: move.type };
}

/**
 * Reads a move and asks the chart about it, without making it. A text that names no seat is by the
 * first of the party's seats that may make it, those awaited before the others.
 */
export function readMove<T extends GameTypes>(
  match: Match<T>,
  party: Party,
  text: string,
): Result<Seated<T['move']>, MoveProblem<T['refusal']>> {
  if (isOver(match)) return fail({ type: 'gameOver' });
  if (isCovered(match)) return fail({ type: 'cardsCovered' });
  if (match.version >= MAX_MOVES) return fail({ type: 'tooManyMoves' });

  const seats = awaitedFirst(match, party);
  const [first] = seats;
  const parsed = match.game.parseMove(text, match.snapshot);
  if (first === undefined || (!parsed.ok && !match.game.awaited(match.snapshot).includes(first))) {
    return fail({ type: 'notYourTurn' });
  }
  if (!parsed.ok) return fail({ type: 'refused', refusal: parsed.problem });

  const named = parsed.value.seat;
  if (named !== undefined && !seats.includes(named)) {
    return fail({ type: isComputer(match, named) ? 'computersMove' : 'othersMove' });
  }
  const forbidden = forbids(match, party, parsed.value);
  if (forbidden) return fail(forbidden);

  for (const seat of named === undefined ? seats : [named]) {
    const move = { seat, ...parsed.value };
    if (match.snapshot.can(move)) return ok(move);
    // A bet that is too high for one seat is not thereby the next one's.
    if (hasMoveOfType(match, move)) return fail(whyNot(match, move));
  }
  return fail(whyNot(match, { ...parsed.value, seat: named ?? first }));
}

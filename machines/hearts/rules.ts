import { best, shuffle, suitOf } from 'spieltisch/core';
import type { Card, Output, Random, Seat } from 'spieltisch/core';
import { ALL_POINTS, deckFor, heightOf, isHeart, lowestClub } from './cards.ts';
import { pointsOf, sorted, without } from './cards.ts';

export const PASS_SIZE = 3;

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
}

/** All that everybody knows of the play so far. */
export interface Table {
  readonly seats: number;
  /** The finished tricks of this hand. */
  readonly tricks: readonly (readonly Play[])[];
  readonly trick: readonly Play[];
}

export interface Position extends Table {
  readonly target: number;
  readonly random: Random;
  /** For each finished hand, what each seat scored. */
  readonly sheet: readonly (readonly number[])[];
  /** How many seats on this hand's cards are passed. With 0 they are kept. */
  readonly passBy: number;
  readonly hands: readonly (readonly Card[])[];
  /** What each seat has chosen to pass. It stays in their hand until all have. */
  readonly passes: readonly (readonly Card[])[];
  /** Null until the passing is done. */
  readonly mover: Seat | null;
}

export const EMPTY_TABLE: Position = {
  seats: 0,
  target: 0,
  random: [],
  sheet: [],
  passBy: 0,
  hands: [],
  passes: [],
  mover: null,
  tricks: [],
  trick: [],
};

export function everySeat({ seats }: Pick<Table, 'seats'>): Seat[] {
  return [...Array(seats).keys()];
}

export function seatAfter({ seats }: Pick<Table, 'seats'>, seat: Seat, steps = 1): Seat {
  return (seat + steps + seats) % seats;
}

export function cardsOf(plays: readonly Play[]): Card[] {
  return plays.map(({ card }) => card);
}

export function playsOf({ tricks, trick }: Table): Play[] {
  // On Node 20 `flat` takes ten times as long.
  return Array<Play>().concat(...tricks, trick);
}

export function areHeartsBroken(table: Table): boolean {
  return playsOf(table).some(({ card }) => isHeart(card));
}

function isOfSuitLed([lead]: readonly Play[], card: Card): boolean {
  return !lead || suitOf(card) === suitOf(lead.card);
}

export function topOf(trick: readonly Play[]): Play {
  return best(trick, ({ card }) => (isOfSuitLed(trick, card) ? heightOf(card) : -1));
}

type Duty = (table: Table, card: Card) => boolean;

/** What a card must be like, unless the hand has no such card. */
export const DUTIES = {
  lowestClub: ({ seats, tricks, trick }, card) =>
    tricks.length + trick.length > 0 || card === lowestClub(seats),
  noEarlyHeart: (table, card) => table.trick.length > 0 || !isHeart(card) || areHeartsBroken(table),
  suitLed: ({ trick }, card) => isOfSuitLed(trick, card),
  noEarlyPoints: ({ tricks }, card) => tricks.length > 0 || pointsOf(card) === 0,
} satisfies Record<string, Duty>;

export function obeys(duty: Duty, table: Table, card: Card, hand: readonly Card[]): boolean {
  return duty(table, card) || !hand.some((held) => duty(table, held));
}

/** The points in each seat's tricks. */
export function takenOf(table: Table): number[] {
  const taken = everySeat(table).map((): Card[] => []);
  for (const trick of table.tricks) taken[topOf(trick).seat]?.push(...cardsOf(trick));
  return taken.map((cards) => pointsOf(...cards));
}

/** What a hand scores in which one seat has taken all points. */
export function afterMoon(taken: readonly number[]): number[] {
  return taken.map((points) => ALL_POINTS - points);
}

/** Whether a row of the sheet is that of this seat's moon. */
export function isMoonOf(seat: Seat, scored: readonly number[]): boolean {
  return scored[seat] === 0 && scored.includes(ALL_POINTS);
}

export function scoresOf(position: Pick<Position, 'seats' | 'sheet'>): number[] {
  return everySeat(position).map((seat) =>
    position.sheet.reduce((sum, scored) => sum + (scored[seat] ?? 0), 0),
  );
}

export function standingOf(position: Position): Output {
  const scores = scoresOf(position);
  return { scores, ranks: scores.map((own) => 1 + scores.filter((other) => other < own).length) };
}

/** To the next seat, to the one before, across where there is such a seat, and not at all. */
function passByFor(seats: number, handsPlayed: number): number {
  const round = seats % 2 === 0 ? [1, -1, seats / 2, 0] : [1, -1, 0];
  return round[handsPlayed % round.length] ?? 0;
}

/** `fixed` stands in for the shuffle. */
export function deal(position: Position, fixed?: readonly Card[]): Partial<Position> {
  const { seats, sheet } = position;
  const [shuffled, random] = shuffle(deckFor(seats), position.random);
  const size = shuffled.length / seats;
  const hands = everySeat(position).map((seat) =>
    sorted((fixed ?? shuffled).slice(seat * size, (seat + 1) * size)),
  );
  const passBy = passByFor(seats, sheet.length);
  return { random, hands, passBy, passes: hands.map(() => []), tricks: [], mover: null };
}

export function receivedBy(position: Position, seat: Seat): readonly Card[] {
  return position.passes[seatAfter(position, seat, -position.passBy)] ?? [];
}

export function keptBy({ hands, passes }: Position, seat: Seat): Card[] {
  return without(hands[seat] ?? [], passes[seat] ?? []);
}

export function play(position: Position, { seat, card }: Play): Partial<Position> {
  const trick = [...position.trick, { seat, card }];
  const mover = trick.length === position.seats ? topOf(trick).seat : seatAfter(position, seat);
  return { trick, mover, hands: position.hands.map((hand) => without(hand, [card])) };
}

import {
  DECK,
  PIPS,
  required,
  rankOf,
  seedRandom,
  shuffle,
  type Card,
  type Random,
  type Rank,
} from 'spieltisch/core';

export const SEATS = [0, 1] as const;
export const COLUMNS = [1, 2, 3, 4, 5] as const;
export const HAND_SIZE = 5;
export const DESTROY_COST = 5;

export const POINTS: Readonly<Record<Rank, number>> = { ...PIPS, J: 10, Q: 15, K: 20 };

export type Ending = 'staircaseCleared' | 'noCardsLeft' | 'noProgress' | 'resignation';
export type Side = (typeof SEATS)[number];
export type Column = (typeof COLUMNS)[number];
export type PerSide<Value> = readonly [Value, Value];

/** A game's place in a match of two, with the points from the first. */
export interface MatchGame {
  readonly game: 1 | 2;
  readonly carried: PerSide<number>;
}

/** Where every card lies, hidden ones included. This is the chart's context. */
export interface Position {
  readonly resigned?: Side;
  readonly match?: MatchGame;
  readonly mover: Side;
  readonly hands: PerSide<readonly Card[]>;
  /** Five columns, each from the bottom. The last card of a column is open. */
  readonly staircase: readonly (readonly Card[])[];
  /** From the top. */
  readonly drawPile: readonly Card[];
  /** Oldest first. */
  readonly discardPile: readonly Card[];
  readonly collected: PerSide<readonly Card[]>;
  readonly destroys: PerSide<number>;
  readonly scores: PerSide<number>;
  readonly removedSinceShuffle: number;
  /** The discard pile as it was at each reshuffle, which both players saw. */
  readonly reshuffles: readonly (readonly Card[])[];
  readonly random: Random;
  readonly ending: Ending | null;
}

export const EMPTY_TABLE: Position = {
  mover: 0,
  hands: [[], []],
  staircase: COLUMNS.map(() => []),
  drawPile: [],
  discardPile: [],
  collected: [[], []],
  destroys: [0, 0],
  scores: [0, 0],
  removedSinceShuffle: 0,
  reshuffles: [],
  random: [],
  ending: null,
};

// Questions about a position: the chart's guards.

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function cardsIn(position: Position, column: Column): readonly Card[] {
  return position.staircase[column - 1] ?? [];
}

export function openCard(position: Position, column: Column): Card | undefined {
  return cardsIn(position, column).at(-1);
}

export function holds(position: Position, card: Card): boolean {
  return position.hands[position.mover].includes(card);
}

/** The same rank or the same suit: one of the two letters of the cards agrees. */
export function match(card: Card, open: Card): boolean {
  return card[0] === open[0] || card[1] === open[1];
}

export function fits(position: Position, card: Card, column: Column): boolean {
  const open = openCard(position, column);
  return open !== undefined && match(card, open);
}

export function canAffordDestroy(position: Position): boolean {
  return position.scores[position.mover] >= DESTROY_COST;
}

export function isStaircaseEmpty(position: Position): boolean {
  return position.staircase.every((cards) => cards.length === 0);
}

export function isDiscardPileEmpty(position: Position): boolean {
  return position.discardPile.length === 0;
}

export function isWithoutProgress(position: Position): boolean {
  return position.removedSinceShuffle === 0;
}

export function pointsOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + POINTS[rankOf(card)], 0);
}

/** Of a game that is over. Null for a tie. */
export function winnerBy(scores: PerSide<number>, { ending, resigned }: Position): Side | null {
  if (ending === null) return null;
  if (resigned !== undefined) return opponentOf(resigned);
  if (scores[0] === scores[1]) return null;
  return scores[0] > scores[1] ? 0 : 1;
}

/** With the points from a match's first game. */
export function totalsOf({
  scores,
  match: part,
}: Pick<Position, 'scores' | 'match'>): PerSide<number> {
  const [first, second] = part?.carried ?? [0, 0];
  return [scores[0] + first, scores[1] + second];
}

/** Whoever resigns a game gives up the match. */
export function awaitsSecondGame(position: Pick<Position, 'match' | 'ending'>): boolean {
  return position.match?.game === 1 && position.ending !== 'resignation';
}

/** A match has one result, so that of its second game is the match's. */
export function standingOf(position: Position): { scores: PerSide<number>; winner: Side | null } {
  const scores = totalsOf(position);
  return { scores, winner: winnerBy(scores, position) };
}

/** The two cards that the mover has just combined. */
export function latestPair(position: Position): { played: Card; taken: Card } {
  const [played, taken] = position.collected[position.mover].slice(-2);
  return { played: required(played, 'a played card'), taken: required(taken, 'a taken card') };
}

// The chart's actions. Each assumes that its guard has passed, and returns only what it changes.

type Change = Partial<Position>;

function forMover<Value>(
  { mover }: Position,
  values: PerSide<Value>,
  change: (value: Value) => Value,
): PerSide<Value> {
  return mover === 0 ? [change(values[0]), values[1]] : [values[0], change(values[1])];
}

function handsWithout(position: Position, card: Card): Position['hands'] {
  return forMover(position, position.hands, (hand) => hand.filter((held) => held !== card));
}

function staircaseWithout(position: Position, column: Column): Position['staircase'] {
  return position.staircase.with(column - 1, cardsIn(position, column).slice(0, -1));
}

function addPoints(position: Position, points: number): Change {
  return { scores: forMover(position, position.scores, (score) => score + points) };
}

export function deal(seed: string, first: Side, fixedDeck?: readonly Card[]): Position {
  const [shuffled, random] = shuffle(DECK, seedRandom(seed));
  const drawPile = [...(fixedDeck ?? shuffled)];
  const take = (count: number): Card[] => drawPile.splice(0, count);
  const hands = [take(HAND_SIZE), take(HAND_SIZE)] as const;
  const staircase = COLUMNS.toReversed().map(take);
  // A server takes no snapshots of a context that holds a constant.
  const nothingYet = { collected: [[], []], destroys: [0, 0], scores: [0, 0] } as const;
  return { ...EMPTY_TABLE, ...nothingYet, mover: first, hands, staircase, drawPile, random };
}

export function destroy(position: Position, column: Column): Change {
  const card = required(openCard(position, column), 'an open card');
  return {
    staircase: staircaseWithout(position, column),
    removedSinceShuffle: position.removedSinceShuffle + 1,
    discardPile: [...position.discardPile, card],
    destroys: forMover(position, position.destroys, (count) => count + 1),
  };
}

export function payForDestroy(position: Position): Change {
  return addPoints(position, -DESTROY_COST);
}

export function combine(position: Position, card: Card, column: Column): Change {
  const open = required(openCard(position, column), 'an open card');
  return {
    hands: handsWithout(position, card),
    staircase: staircaseWithout(position, column),
    removedSinceShuffle: position.removedSinceShuffle + 1,
    collected: forMover(position, position.collected, (cards) => [...cards, card, open]),
  };
}

export function scoreLatestPair(position: Position): Change {
  const { played, taken } = latestPair(position);
  return addPoints(position, pointsOf([played, taken]));
}

export function discard(position: Position, card: Card): Change {
  return { hands: handsWithout(position, card), discardPile: [...position.discardPile, card] };
}

export function draw(position: Position): Change {
  const card = required(position.drawPile[0], 'a card to draw');
  const hands = forMover(position, position.hands, (hand) => [...hand, card]);
  return { hands, drawPile: position.drawPile.slice(1) };
}

export function reshuffle(position: Position): Change {
  const [drawPile, random] = shuffle(position.discardPile, position.random);
  const reshuffles = [...position.reshuffles, position.discardPile];
  return { drawPile, discardPile: [], removedSinceShuffle: 0, reshuffles, random };
}

export function passTurn({ mover }: Position): Change {
  return { mover: opponentOf(mover) };
}

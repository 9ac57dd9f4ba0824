import { DECK, seedRandom, shuffle, type Card, type Seat } from 'spieltisch/core';
import type { Entry } from './log.ts';
import type { Observation } from './observation.ts';
import { EMPTY_TABLE, type Position, type Side } from './rules.ts';

/** The cards that a seat cannot see, sorted by where each of them can be. */
export interface Unseen {
  /** Never shown: in the staircase, the other hand, or the draw pile until the first reshuffle. */
  readonly fresh: readonly Card[];
  /** Went into the latest reshuffle: in the draw pile or the other hand. */
  readonly reshuffled: readonly Card[];
  /** Drawn after an earlier reshuffle and not played since: in the other hand. */
  readonly held: readonly Card[];
}

export function unseenCards(seen: Observation): Unseen {
  const open = seen.columns.map((column) => column.open);
  const visible = new Set([...seen.hand, ...seen.discardPile, ...seen.collected.flat(), ...open]);
  const unseen = DECK.filter((card) => !visible.has(card));
  const everReshuffled = new Set(seen.reshuffles.flat());
  const lastReshuffled = new Set(seen.reshuffles.at(-1));
  return {
    fresh: unseen.filter((card) => !everReshuffled.has(card)),
    reshuffled: unseen.filter((card) => lastReshuffled.has(card)),
    held: unseen.filter((card) => everReshuffled.has(card) && !lastReshuffled.has(card)),
  };
}

/** One of the positions that agree with all that the mover has seen. */
export function possiblePosition(seen: Observation, unseen: Unseen, mover: Side): Position {
  const [fresh, reshuffled] = [[...unseen.fresh], [...unseen.reshuffled]];
  const staircase = seen.columns.map(({ height, open }) =>
    open === null ? [] : [...fresh.splice(0, height - 1), open],
  );
  const drawPile = (seen.reshuffles.length > 0 ? reshuffled : fresh).splice(0, seen.drawPile);
  const otherHand = [...unseen.held, ...reshuffled, ...fresh];
  return {
    ...EMPTY_TABLE,
    mover,
    hands: mover === 0 ? [seen.hand, otherHand] : [otherHand, seen.hand],
    staircase,
    drawPile,
    discardPile: seen.discardPile,
    scores: seen.scores,
    removedSinceShuffle: Number(seen.hasProgress),
  };
}

interface Known {
  readonly seen: Observation;
  readonly seat: Seat;
  readonly log: readonly Entry[];
  readonly seed: string;
}

export function sample({ seen, seat, log, seed }: Known): Position {
  const { collected, destroys, reshuffles, match } = seen;
  const side = seat === 0 ? 0 : 1;
  const unseen = unseenCards(seen);
  const [fresh, next] = shuffle(unseen.fresh, seedRandom(seed));
  const [reshuffled, random] = shuffle(unseen.reshuffled, next);
  const position = possiblePosition(seen, { ...unseen, fresh, reshuffled }, side);
  const turn = log.findLast((entry) => entry.type === 'drew' || entry.type === 'dealt');
  const mover = (turn?.type === 'dealt' ? turn.first : turn?.next) ?? side;
  return { ...position, mover, collected, destroys, reshuffles, random, ...(match && { match }) };
}

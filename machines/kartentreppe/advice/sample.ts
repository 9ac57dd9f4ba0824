import { DECK, type Card } from '../../core/cards.ts';
import { shuffle, type Random } from '../../core/random.ts';
import type { Observation } from '../observation.ts';
import { opponentOf, type Position, type Side } from '../rules.ts';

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

/** One of the positions that agree with all that the mover has seen, each equally likely. */
export function samplePosition(
  seen: Observation,
  unseen: Unseen,
  mover: Side,
  before: Random,
): Position {
  const [fresh, between] = shuffle(unseen.fresh, before);
  const [reshuffled, random] = shuffle(unseen.reshuffled, between);
  const staircase = seen.columns.map(({ height, open }) =>
    open === null ? [] : [...fresh.splice(0, height - 1), open],
  );
  const drawPile = (seen.reshuffles.length > 0 ? reshuffled : fresh).splice(0, seen.drawPile);
  const otherHand = [...unseen.held, ...reshuffled, ...fresh];
  return {
    mover,
    hands: opponentOf(mover) === 1 ? [seen.hand, otherHand] : [otherHand, seen.hand],
    staircase,
    drawPile,
    discardPile: seen.discardPile,
    // Only the scores matter from here on, and short lists are quicker to copy.
    collected: [[], []],
    destroys: seen.destroys,
    scores: seen.scores,
    removedSinceShuffle: Number(seen.hasProgress),
    reshuffles: [],
    random,
  };
}

import { suitOf, type Card, type Question, type Seat } from 'spieltisch/core';
import { deckFor, heightOf, pointsOf, QUEEN, without } from '../cards.ts';
import type { Fact, Hearts, Reason } from '../types.ts';
import type { Observation } from '../observation.ts';
import { cardsOf, playsOf, topOf } from '../rules.ts';
import { faceOf } from './playout.ts';
import type { Outlook } from './search.ts';

/** Below this chance, the moon is a happy accident and no plan. */
const WORTH_A_SHOT = 0.25;
/** A change in another's chance of the moon that is worth a word. */
const NOTABLE = 0.1;

function factOfLead(seen: Observation, card: Card): Fact | false {
  const out = without(deckFor(seen.seats), [...seen.hand, ...cardsOf(playsOf(seen))]);
  const rivals = out.filter((other) => suitOf(other) === suitOf(card));
  if (rivals.includes(QUEEN) && heightOf(card) < heightOf(QUEEN)) return 'huntsQueen';
  const isLowest = rivals.every((other) => heightOf(other) > heightOf(card));
  return rivals.length > 0 && isLowest && 'leadsLowest';
}

function factOfPlay(seen: Observation, seat: Seat, card: Card): Fact | false {
  if (seen.trick.length === 0) return factOfLead(seen, card);
  const trick = [...seen.trick, { seat, card }];
  const top = topOf(trick);
  if (top.seat === seat)
    return trick.length === seen.seats && pointsOf(...cardsOf(trick)) === 0 && 'takesNothing';
  if (card === QUEEN) return 'shedsQueen';
  return suitOf(card) === suitOf(top.card) ? 'ducks' : 'discards';
}

export function reasonsFor(
  { seen, seat }: Question<Hearts>,
  { cards, points, ownMoons, othersMoons }: Outlook,
  outlooks: readonly Outlook[],
): Reason[] {
  if (ownMoons >= WORTH_A_SHOT) return [{ type: 'shoots', chance: ownMoons }];
  const worst = Math.max(...outlooks.map((each) => each.othersMoons));
  if (worst - othersMoons >= NOTABLE) return [{ type: 'stopsMoon', chance: othersMoons, worst }];

  const keptSuits = without(seen.hand, cards).map(suitOf);
  const facts: (Fact | false)[] = [
    ...(seen.mover === null
      ? [cards.some((card) => faceOf(card).isHighSpade) && ('passesHighSpade' as const)]
      : cards.map((card) => factOfPlay(seen, seat, card))),
    cards.some((card) => !keptSuits.includes(suitOf(card))) && 'emptiesSuit',
  ];
  return [...facts.flatMap((type) => (type ? { type } : [])), { type: 'expects', points }];
}

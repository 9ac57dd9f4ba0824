import { seedRandom, shuffle, type Card, type Seat } from 'spieltisch/core';
import { deckFor, lowestClub, sorted, without } from './cards.ts';
import type { Observation } from './observation.ts';
import { cardsOf, DUTIES, everySeat, PASS_SIZE, playsOf, seatAfter } from './rules.ts';
import type { Position } from './rules.ts';

interface Gap {
  readonly seat: Seat;
  readonly lacks: (card: Card) => boolean;
}

/** A card that breaks a rule such as following suit proves that its hand had no card that obeys it. */
function gapsIn(seen: Observation): Gap[] {
  const { seats, tricks } = seen;
  return [...tricks, seen.trick].flatMap((trick, number) =>
    trick.flatMap(({ seat, card: played }, index) => {
      const table = { seats, tricks: tricks.slice(0, number), trick: trick.slice(0, index) };
      return Object.values(DUTIES)
        .filter((duty) => !duty(table, played))
        .map((duty) => ({ seat, lacks: (card: Card) => duty(table, card) }));
    }),
  );
}

function holdersOf(card: Card, seen: Observation, seat: Seat, gaps: readonly Gap[]): Seat[] {
  if (seen.passed.includes(card)) return [seatAfter(seen, seat, seen.passBy)];
  if (seen.mover !== null && card === lowestClub(seen.seats)) return [seen.mover];
  const excluded = gaps.filter(({ lacks }) => lacks(card)).map((gap) => gap.seat);
  return everySeat(seen).filter((other) => !excluded.includes(other));
}

interface Slot {
  readonly seat: Seat;
  card?: Card;
}

/** Finds the card a free slot with one of its holders, if need be by moving others on. */
function place(card: Card, slots: Slot[], holders: Map<Card, Seat[]>, tried: Slot[] = []): boolean {
  const isOpen = (slot: Slot): boolean =>
    Boolean(holders.get(card)?.includes(slot.seat)) && !tried.includes(slot);
  const makesWay = (slot: Slot): boolean => {
    tried.push(slot);
    return !slot.card || place(slot.card, slots, holders, tried);
  };
  const found =
    slots.find((slot) => !slot.card && isOpen(slot)) ??
    slots.find((slot) => isOpen(slot) && makesWay(slot));
  if (found) found.card = card;
  return found !== undefined;
}

/** Deals the cards that a seat cannot see in ways that agree with all that it has seen. */
export function dealerFor(seen: Observation, seat: Seat): (seed: string) => Position {
  const { seats, target, sheet, passBy, mover, tricks, trick, hasPassed } = seen;
  const isPassing = mover === null;
  const plays = playsOf(seen);
  const hand = sorted([...seen.hand, ...(isPassing ? seen.passed : [])]);
  const unseen = without(deckFor(seats), [...hand, ...cardsOf(plays)]);
  const gaps = gapsIn(seen);
  const holders = new Map(unseen.map((card) => [card, holdersOf(card, seen, seat, gaps)]));
  const owners = seen.handSizes.flatMap((size, other) => {
    const length = size + (isPassing && hasPassed[other] ? PASS_SIZE : 0);
    return other === seat ? [] : Array.from({ length }, () => other);
  });

  return (seed) => {
    const [cards, next] = shuffle(unseen, seedRandom(seed));
    const [order, random] = shuffle(owners, next);
    const slots = order.map((owner): Slot => ({ seat: owner }));
    for (const card of cards) place(card, slots, holders);
    const dealtTo = (owner: Seat): Card[] =>
      slots.flatMap((slot) => (slot.seat === owner && slot.card) || []);
    const hands = everySeat(seen).map((owner) => (owner === seat ? hand : sorted(dealtTo(owner))));
    const passes = everySeat(seen).map((giver) => {
      const holder = isPassing ? giver : seatAfter(seen, giver, passBy);
      if (!hasPassed[giver] || giver === seat) return hasPassed[giver] ? seen.passed : [];
      if (holder === seat) return seen.received;
      const played = cardsOf(plays.filter((each) => each.seat === holder));
      return sorted([...dealtTo(holder), ...played].slice(0, PASS_SIZE));
    });
    return { seats, target, sheet, passBy, mover, tricks, trick, random, hands, passes };
  };
}

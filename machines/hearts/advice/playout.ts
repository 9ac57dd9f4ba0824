import { DECK, required, suitOf, type Card, type Seat, type Suit } from 'spieltisch/core';
import { heightOf, lowestClub, pointsOf, QUEEN } from '../cards.ts';
import type { Observation } from '../observation.ts';
import { cardsOf, PASS_SIZE, playsOf, seatAfter, topOf } from '../rules.ts';

// The rest of a hand by rules of thumb. On the chart it would take a hundred times as long.

export interface Face {
  readonly card: Card;
  readonly suit: Suit;
  readonly height: number;
  readonly points: number;
  readonly isHighSpade: boolean;
}

const FACES = new Map(
  DECK.map((card): [Card, Face] => {
    const [suit, height] = [suitOf(card), heightOf(card)];
    const isHighSpade = suit === 'S' && height >= heightOf(QUEEN);
    return [card, { card, suit, height, points: pointsOf(card), isHighSpade }];
  }),
);

export function faceOf(card: Card): Face {
  return required(FACES.get(card), 'a card');
}

/** From how many points, all in one seat's tricks, a player goes for the moon or tries to stop it. */
export interface Habit {
  readonly shootsFrom: number;
  readonly stopsFrom: number;
}

export interface Progress {
  taken: number[];
  mover: Seat;
  isFirstTrick: boolean;
  areHeartsBroken: boolean;
  isQueenOut: boolean;
  /** Of the trick under way: its best card and whose that is, its length and its points. */
  top: Face | undefined;
  taker: Seat;
  count: number;
  pot: number;
}

export function progressIn(seen: Observation): Progress {
  const top = seen.trick.length > 0 ? topOf(seen.trick) : undefined;
  return {
    taken: [...seen.taken],
    mover: seen.mover ?? 0,
    isFirstTrick: seen.tricks.length === 0,
    areHeartsBroken: seen.areHeartsBroken,
    isQueenOut: !cardsOf(playsOf(seen)).includes(QUEEN),
    top: top && faceOf(top.card),
    taker: top?.seat ?? 0,
    count: seen.trick.length,
    pot: pointsOf(...cardsOf(seen.trick)),
  };
}

/** To `guard` is to duck, but to keep high hearts while the moon is still possible. */
type Aim = 'duck' | 'guard' | 'stop' | 'shoot';

function aimOf(taken: readonly number[], seat: Seat, { shootsFrom, stopsFrom }: Habit): Aim {
  const all = taken.reduce((sum, points) => sum + points);
  if (taken[seat] === all && all >= shootsFrom) return 'shoot';
  if (stopsFrom === Infinity || !taken.includes(all) || taken[seat] !== 0) return 'duck';
  return all >= stopsFrom ? 'stop' : 'guard';
}

/** The weights in an urge. Each outweighs all that follow, and a card's height is the least. */
const [RULE, NEED, WISH] = [1000, 100, 20];

const HIGH_HEART = heightOf('JH');

function urgeToShed(face: Face, isQueenOut: boolean, aim: Aim): number {
  if (aim === 'shoot' || aim === 'stop') return -face.height - face.points * WISH;
  if (aim === 'guard' && face.suit === 'H' && face.height >= HIGH_HEART) return 0;
  const danger = face.card === QUEEN ? NEED : Number(face.isHighSpade && isQueenOut) * WISH;
  return danger + face.height + face.points;
}

function urgeToPlay(face: Face, now: Progress, aim: Aim): number {
  const { top, taken, isFirstTrick } = now;
  if (!top) {
    if (isFirstTrick) return Number(face.card === lowestClub(taken.length));
    const barred = face.suit === 'H' && !now.areHeartsBroken ? RULE : 0;
    if (aim === 'shoot') return face.height - barred;
    return -face.height - Number(face.isHighSpade && now.isQueenOut) * WISH - barred;
  }
  if (face.suit !== top.suit) {
    const barred = isFirstTrick && face.points > 0 ? RULE : 0;
    // Points for anybody but the shooter stop the moon.
    const spoils = aim === 'stop' && taken[now.taker] === 0;
    return urgeToShed(face, now.isQueenOut, spoils ? 'duck' : aim) - barred - RULE;
  }
  const wins = face.height > top.height;
  if (aim === 'shoot' || (aim === 'stop' && now.pot > 0))
    return wins ? NEED + face.height : -face.height;
  if (face.card === QUEEN) return wins ? -NEED : NEED + WISH;
  const isLast = now.count === taken.length - 1;
  if (isFirstTrick || (isLast && now.pot + face.points === 0)) return face.height;
  if (!wins) return NEED + face.height;
  return isLast ? face.height : -face.height;
}

/** A legal card, since a rule outweighs all else. */
export function usualCard(hand: readonly Face[], now: Progress, habit: Habit): Face {
  const aim = aimOf(now.taken, now.mover, habit);
  let chosen = required(hand[0], 'a card');
  let most = -Infinity;
  for (const face of hand) {
    const urge = urgeToPlay(face, now, aim);
    if (urge > most) chosen = face;
    most = Math.max(most, urge);
  }
  return chosen;
}

export function usualPass(hand: readonly Face[], habit: Habit): Face[] {
  const aim = aimOf([0], 0, habit);
  const urge = (face: Face): number => urgeToShed(face, true, aim);
  return hand.toSorted((a, b) => urge(b) - urge(a)).slice(0, PASS_SIZE);
}

function play(now: Progress, hand: Face[], face: Face): void {
  hand[hand.indexOf(face)] = required(hand.at(-1), 'a card');
  hand.pop();
  if (!now.top || (face.suit === now.top.suit && face.height > now.top.height)) {
    now.top = face;
    now.taker = now.mover;
  }
  now.pot += face.points;
  now.areHeartsBroken ||= face.suit === 'H';
  now.isQueenOut &&= face.card !== QUEEN;
  now.mover = (now.mover + 1) % now.taken.length;
  if (++now.count < now.taken.length) return;
  now.taken[now.taker] = (now.taken[now.taker] ?? 0) + now.pot;
  now.mover = now.taker;
  now.top = undefined;
  now.count = now.pot = 0;
  now.isFirstTrick = false;
}

export function afterPassing(
  seen: Observation,
  hands: readonly Face[][],
  passes: readonly Face[][],
): Face[][] {
  return hands.map((hand, seat) =>
    hand
      .filter((face) => !passes[seat]?.includes(face))
      .concat(passes[seatAfter(seen, seat, -seen.passBy)] ?? []),
  );
}

/** The points that each seat ends up with in its tricks. With no `first` card, the lowest club leads. */
export function playOut(
  from: Progress,
  dealt: readonly Face[][],
  habits: readonly Habit[],
  first?: Face,
): number[] {
  const now = { ...from, taken: [...from.taken] };
  const hands = dealt.map((hand) => [...hand]);
  const opening = first ?? faceOf(lowestClub(hands.length));
  now.mover = hands.findIndex((hand) => hand.includes(opening));
  play(now, hands[now.mover] ?? [], opening);
  for (let hand = hands[now.mover]; hand?.length; hand = hands[now.mover])
    play(now, hand, usualCard(hand, now, required(habits[now.mover], 'a habit')));
  return now.taken;
}

import type { RandomGenerator } from 'spieltisch/core';
import type { Observation } from '../observation.ts';
import { opponentOf, type Side } from '../rules.ts';
import { possiblePosition, unseenCards } from '../sample.ts';
import { Playout } from './Playout.ts';

/**
 * Gives possible deals one after the other, on one and the same table. The unseen cards lie at
 * random, but for the packed ones that the opponent is taken to hold.
 */
export function dealerFor(
  seen: Observation,
  mover: Side,
  random: RandomGenerator,
): (otherHand?: readonly number[]) => Playout {
  const unseen = unseenCards(seen);
  const table = new Playout(random).setUp(
    possiblePosition(seen, unseen, mover),
    !seen.hasDestroyed,
  );
  const [fresh, reshuffled] = [table.cellsOf(unseen.fresh), table.cellsOf(unseen.reshuffled)];
  return (otherHand = []) => {
    table.shuffle(fresh);
    table.shuffle(reshuffled);
    table.give(opponentOf(mover), otherHand, fresh);
    return table;
  };
}

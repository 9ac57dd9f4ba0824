import type { RandomGenerator } from 'spieltisch/core';
import type { Observation } from '../observation.ts';
import type { Side } from '../rules.ts';
import { possiblePosition, unseenCards } from '../sample.ts';
import { Playout } from './Playout.ts';

/** Gives the possible deals one after the other, each as likely as any, on one and the same table. */
export function dealerFor(seen: Observation, mover: Side, random: RandomGenerator): () => Playout {
  const unseen = unseenCards(seen);
  const table = new Playout(random).setUp(
    possiblePosition(seen, unseen, mover),
    !seen.hasDestroyed,
  );
  const [fresh, reshuffled] = [table.cellsOf(unseen.fresh), table.cellsOf(unseen.reshuffled)];
  return () => {
    table.shuffle(fresh);
    table.shuffle(reshuffled);
    return table;
  };
}

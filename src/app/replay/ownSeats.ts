import { humanSeats } from '../../../machines/core/moves.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { keptWithGame, savedAt } from '../online/my-tables/keptTables.ts';
import type { StoredGame } from '../game/WithStoredGame.tsx';

/** The seats that this device held at the game's table, or else those of all its people. */
export function ownSeatsIn({ id, match, seats }: StoredGame): readonly Seat[] {
  // Version 1.1 had them only with the table.
  const kept = savedAt(keptWithGame(id), id);
  const people = humanSeats(match);
  const held = people.filter((seat) => (seats ?? kept?.seats)?.includes(seat));
  return held.length > 0 ? held : people;
}

/** The side from which the game is shown, for a player who was alone at this device. */
export function soleSeatOf(ownSeats: readonly Seat[]): Seat | undefined {
  return ownSeats.length === 1 ? ownSeats[0] : undefined;
}

import type { Seat } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { humanSeats } from '../../../machines/core/moves.ts';
import { keptTables } from '../online/keptTables.ts';
import { savedIdOf } from '../online/keeping.ts';

/** The seats that this device held at the game's table, or else those of all its people. */
export function ownSeatsIn(id: string, match: Match): readonly Seat[] {
  const kept = [...keptTables.get().values()].find(({ table }) => savedIdOf(table) === id);
  return kept && kept.seats.length > 0 ? kept.seats : humanSeats(match);
}

/** The side from which the game is shown, for a player who was alone at this device. */
export function soleSeatOf(ownSeats: readonly Seat[]): Seat | undefined {
  return ownSeats.length === 1 ? ownSeats[0] : undefined;
}

import type { EventObject } from 'xstate';
import { GameFault } from '../core/faults.ts';
import type { Game } from '../core/game.ts';
import { gesture, play, startMatch, type Match } from '../core/match.ts';
import { wholeTable, type Permissions } from '../core/moves.ts';
import { required } from '../core/result.ts';
import { completeSetup } from '../core/setup.ts';
import type { Seat, Seated } from '../core/types.ts';

/** A move has its text, as its own seat would write it. A gesture has none. */
export type PathEvent = Seated<EventObject> & { readonly text?: string };

/** A way through a game's chart: a deal, and what happened. */
export interface Path {
  readonly game: Game;
  readonly seed: string;
  readonly setup: object;
  readonly events: readonly PathEvent[];
}

/** As the chart takes it. */
export function bare({ text: _text, ...event }: PathEvent): Seated<EventObject> {
  return event;
}

/** A seat that may also make the moves that are the host's. */
export function hostPermissions(match: Match, seat: Seat): Permissions {
  return { ...wholeTable(match), seats: [seat] };
}

export function after(match: Match, event: PathEvent): Match {
  if (event.text === undefined) return required(gesture(match, event), 'a gesture that is taken');
  const played = play(match, hostPermissions(match, event.seat), event.text, true);
  if (played.ok) return played.value;
  const detail = `: seat ${event.seat} cannot play “${event.text}”. Look at how it is written and read.`;
  throw new GameFault(match.game, 'a move that is listed as legal is refused', { detail });
}

/** The match after the deal and after each event. */
export function walk({ game, seed, setup, events }: Path): Match[] {
  const line: Match[] = [startMatch(game, seed, completeSetup(game, setup))];
  for (const event of events) line.push(after(required(line.at(-1), 'a match'), event));
  return line;
}

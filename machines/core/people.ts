import { legalMoves, type GameTypes, type Seat } from './game.ts';
import type { Match } from './match.ts';

// What the people at a table may do, where computer players sit there too.

export function isComputer({ setup }: Match, seat: Seat | null): boolean {
  return seat !== null && setup.players[seat]?.bot !== undefined;
}

export function humanSeats(match: Match): Seat[] {
  return [...match.setup.players.keys()].filter((seat) => !isComputer(match, seat));
}

export function humanMoves(match: Match, snapshot = match.snapshot): GameTypes['move'][] {
  return legalMoves(match.game, snapshot, humanSeats(match));
}

/** Whether a text is a legal move that only a computer player may make. */
export function isComputersMove(match: Match, text: string): boolean {
  const { game, snapshot, setup } = match;
  const read = humanSeats(match).length < setup.players.length ? match.check(text) : undefined;
  if (!read?.ok) return false;
  const isAmong = (moves: readonly GameTypes['move'][]): boolean =>
    moves.some((move) => game.formatMove(move) === game.formatMove(read.value));
  if (isAmong(humanMoves(match))) return false;
  // A bet of an odd amount is in nobody's list, and is the mover's.
  return (
    isComputer(match, match.toMove) ||
    isAmong(legalMoves(game, snapshot, [...setup.players.keys()]))
  );
}

export const MAX_FILE_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const MAX_MOVES = 100_000;
/** The type of the log's entry for a game that ends because it has so many. */
export const MOVE_LIMIT = 'spieltisch.moveLimit';
/** Room for the longest game, and as much again for its setup and for unknown keys. */
export const MAX_VALUES = 2 * MAX_MOVES;
export const MAX_NAME_LENGTH = 100;
export const MAX_GAMES_IN_FILE = 100_000;

/** Across devices, a player may ask for a draw or a takeback this often within so many moves. */
export const OFFER_LIMIT = { times: 2, withinMoves: 20 };

const MAX_QUOTE_LENGTH = 40;

/** As much of a user's input as a message should repeat. */
export function excerpt(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

import { isSearched, type Game } from './game.ts';
import { knowledgeOf } from './knowledge.ts';
import type { Match } from './match.ts';
import { legalMoves } from './moves.ts';
import type { Advice, Purpose, Question } from './question.ts';
import { required } from './result.ts';
import { LEVELS, type Level } from './schema.ts';
import type { GameTypes, Seat } from './types.ts';

/** The least loss of winning chances for each of a review's marks. They are lichess's. */
export const CHANCE_MARKS = { inaccuracy: 0.05, mistake: 0.1, blunder: 0.15 } as const;

/** The reason for the advice of a game that has neither an advisor nor a sample. */
export const AT_RANDOM = 'spieltisch.atRandom';

/** A game's own advisor is told the entries of so many moves at least. */
const RECENT_MOVES = 100;

/** Whether its computer thinks, and so has levels and can judge a move. */
export function isAdvised(game: Game): boolean {
  return game.advisor !== undefined || isSearched(game);
}

/** Reaches a game's advisor, wherever it thinks. `signal` withdraws the question. */
export type Ask = (question: Question, signal: AbortSignal) => Promise<Advice>;

/** A hint and a review draw the same numbers, so a review never faults the move that was hinted. */
export function judgingSeed(version: number): string {
  return `hint ${version}`;
}

export function questionFor<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  purpose: Purpose,
  seed: string,
): Question<T> {
  const legal = legalMoves(match, { seats: [seat] });
  const since = isSearched(match.game) ? 0 : match.version - RECENT_MOVES;
  return Object.assign(knowledgeOf(match, seat, since), { purpose, legal, seed });
}

/** The first of the items with the highest value. */
export function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  const worths = items.map(worth);
  const winner = items[worths.indexOf(Math.max(...worths))];
  if (winner === undefined) throw new Error('There is nothing to choose from');
  return winner;
}

/** The level of a computer that nobody has chosen one for. */
export function usualLevel({ levels = LEVELS }: Pick<Game, 'levels'>): Level {
  return levels.includes('medium')
    ? 'medium'
    : required(levels[Math.floor(levels.length / 2)], 'a level');
}

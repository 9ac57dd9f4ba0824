import { assertGame } from '../../machines/core/assertGame.ts';
import type { Game } from '../../machines/core/game.ts';
import { setGames } from '../../src/catalog/list.ts';
import { games } from '../../src/games/index.ts';

// The games of tests/games. Like an author's, they have no types, so they are checked as they load.

async function load(id: string): Promise<Game> {
  const { default: game }: { default: unknown } = await import(`../games/${id}.js`);
  assertGame(game);
  return game;
}

export const nim = await load('nim');
export const auction = await load('auction');
export const swap = await load('swap');
const higher = await load('higher');

export const AUTHORS_GAMES = [nim, auction, swap, higher];

/** Lists these games beside ours. */
export function addGames(added: readonly Game[]): void {
  const listings = added.map((game) => ({ id: game.id, load: async () => ({ default: game }) }));
  setGames([...games, ...listings]);
}

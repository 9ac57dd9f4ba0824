import { loadPart } from '../../machines/core/game.ts';
import { games } from '../../src/games/index.ts';

/** Each game's model, with what only the tests have: its rules, written a second time. */
export const models = await Promise.all(
  games.map(async ({ id, load }) => {
    const { default: game } = await load();
    const { book } = await import(`./${id}.book.ts`);
    return [id, { game, ...(await loadPart(game.model)), ...book }];
  }),
);

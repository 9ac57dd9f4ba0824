import { loadPart } from '../../machines/core/game.ts';
import { games } from '../games/index.ts';

// Run by the build, which cannot import a game as Node would.

export const charts = await Promise.all(
  games.map(async ({ load }) => {
    const { machine, descriptions } = (await load()).default;
    return { machine, german: (await loadPart(descriptions))?.de };
  }),
);

import { expect, test } from 'vitest';
import { loadPart } from '../../machines/core/game.ts';
import { games } from '../../src/games/index.ts';
import { passCheck } from './generated.ts';

test.each(games)('$id passes check', async ({ load }) => {
  const { default: game } = await load();
  await expect(passCheck({ ...game, model: await loadPart(game.model) })).resolves.toBeUndefined();
});

import type { Model } from '../../../machines/core/paths.ts';
import { game, type Nim } from '../../../machines/nim/game.ts';

export const model: Model<Nim> = {
  game,
  starts: [{ name: { en: 'a whole game', de: 'ein ganzes Spiel' }, setup: { online: true } }],
  key: ({ context }) => context,
};

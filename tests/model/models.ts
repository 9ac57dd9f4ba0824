import { GAME_IDS } from '../../src/games/list.ts';

const found = import.meta.glob('./*.model.ts', { eager: true, import: 'model' });

export const models = GAME_IDS.map((id) => {
  const model = found[`./${id}.model.ts`];
  if (!model) throw new Error(`The listed game ${id} has no model`);
  return [id, model];
});

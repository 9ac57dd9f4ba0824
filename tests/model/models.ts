import { GAME_IDS } from '../../src/catalog/list.ts';

const found = import.meta.glob('../../src/games/*/model.ts', { eager: true, import: 'model' });
const books = import.meta.glob('./*.book.ts', { eager: true, import: 'book' });

/** Each game's model, with what only the tests have: its rules, written a second time. */
export const models = GAME_IDS.map((id) => {
  const [model, book] = [found[`../../src/games/${id}/model.ts`], books[`./${id}.book.ts`]];
  if (!model || !book) throw new Error(`The listed game ${id} has no model, or no rule book`);
  return [id, { ...model, ...book }];
});

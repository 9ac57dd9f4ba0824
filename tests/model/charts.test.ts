import { describe, expect, test } from 'vitest';
import { loadPart } from '../../machines/core/game.ts';
import { games } from '../../src/games/index.ts';
import { followRuleBook, passCheck } from './generated.ts';

/** The two piles never hold fewer than 13 cards. `end-checks.test.ts` tests this ending. */
const OUT_OF_REACH = { kartentreppe: ['playing.checkingPiles — [discardPileIsEmpty] → over'] };

describe.each(games)('the games generated from the $id chart', ({ id, load }) => {
  async function loadGame() {
    const { default: game } = await load();
    return { ...game, model: await loadPart(game.model) };
  }

  test('follow the rule book at every step, and take every transition that a deal can reach', async () => {
    const { book } = await import(`./${id}.book.ts`);
    const { transitions } = followRuleBook(await loadGame(), book);
    expect(transitions.missed).toEqual(OUT_OF_REACH[id] ?? []);
  });

  test('pass check', async () => {
    await expect(passCheck(await loadGame())).resolves.toBeUndefined();
  });
});

import { blame } from '../../../machines/core/faults.ts';
import { LANGUAGES } from '../../../machines/core/language.ts';
import { wordsOf } from '../../text/game-words.ts';
import type { Inspection } from '../inspection.ts';

/** A word that throws takes the whole screen with it. */
export const hasWords: Inspection = {
  inspect({ match: { game, setup, version }, steps, event }) {
    if (!game.words) return undefined;
    const words = wordsOf(game, LANGUAGES[version % LANGUAGES.length] ?? 'en');
    const names = setup.players.map(({ name }) => name);
    for (const { entry } of steps.flatMap(({ logged }) => logged))
      blame(game, 'words.entry', () => words.entry(entry, names));
    if (event?.text !== undefined) blame(game, 'words.move', () => words.move(event));
    return undefined;
  },
};

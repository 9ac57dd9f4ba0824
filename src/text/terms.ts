import { isSlow } from '../../machines/core/clock.ts';
import type { Game } from '../../machines/core/game.ts';
import { textIn, type Language } from '../../machines/core/language.ts';
import { wordsIn } from '../../machines/core/notation.ts';
import { listOptions } from '../../machines/core/options.ts';
import type { Setup } from '../../machines/core/types.ts';
import { spaced } from './game-words.ts';
import { clockWords } from './messages/clock.ts';
import { printable } from './printable.ts';

function optionTerms(game: Game, setup: Setup, language: Language): string[] {
  const options = new Map(listOptions(game.options));
  const { players: _players, clock, ...fields } = setup;
  const terms = Object.entries(fields).flatMap(([name, value]) => {
    const { label = spaced(name), default: usual } = options.get(name) ?? {};
    const isTerm = JSON.stringify(value) !== JSON.stringify(usual);
    return isTerm ? printable(`${textIn(label, language)}: ${wordsIn(value).join(' ')}`) : [];
  });
  const words = clockWords[language];
  return clock && !isSlow(clock)
    ? [...terms, `${words.clock}: ${words.timeControl(clock)}`]
    : terms;
}

/** What an invitation says about a game. By default, every field that departs from its default. */
export function termsOf(
  game: Game,
  setup: Setup,
  names: readonly string[],
  language: Language,
): string[] {
  const { clock } = setup;
  const terms = game.terms?.(setup, names, language) ?? optionTerms(game, setup, language);
  return isSlow(clock) ? [clockWords[language].daysForMove(clock.days), ...terms] : terms;
}

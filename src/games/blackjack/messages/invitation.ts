import { formats, type Language } from 'spieltisch/core';
import { DEFAULT_RULES, inForce, type Setup } from '../../../../machines/blackjack/setup.ts';
import { boardWords } from './board.ts';
import { termsOf } from './terms.ts';

const en = {
  noDoubleAfterSplit: 'No double after a split',
  mostHands: (count: number): string =>
    count === 1 ? 'No splitting' : `Split to ${count} hands at most`,
};
const de: typeof en = {
  noDoubleAfterSplit: 'Kein Verdoppeln nach dem Teilen',
  mostHands: (count) => (count === 1 ? 'Kein Teilen' : `Teilen auf höchstens ${count} Hände`),
};
const termWords = { en, de };

function chipTerms({ players }: Setup, names: readonly string[], language: Language): string[] {
  const { chipsEach } = boardWords[language].setup;
  const amounts = players.map(({ chips }) => chipsEach(formats[language].number(chips)));
  const areEqual = new Set(amounts).size === 1;
  return areEqual
    ? amounts.slice(0, 1)
    : amounts.map((amount, seat) => `${names[seat]}: ${amount}`);
}

export function terms(setup: Setup, names: readonly string[], language: Language): string[] {
  const words = termWords[language];
  const rules = inForce(setup.rules);
  return [
    ...chipTerms(setup, names, language),
    ...termsOf(rules, language),
    !rules.doubleAfterSplit && words.noDoubleAfterSplit,
    rules.maxHands !== DEFAULT_RULES.maxHands && words.mostHands(rules.maxHands),
  ].filter((term) => term !== false);
}

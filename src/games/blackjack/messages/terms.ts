import { formats, type Language } from 'spieltisch/core';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';
import { boardWords } from './board.ts';

/** A table's rules, each in a few words. */
export function termsOf(rules: TableRules, language: Language): string[] {
  const { setup, pays, dealerRule, noHoleCard, doubleOn } = boardWords[language];
  const shuffle = `${setup.penetration}: ${setup.after(formats[language].percent(rules.penetration))}`;
  return [
    setup.deckCount(rules.decks),
    pays(rules.blackjackPays),
    dealerRule(rules.dealerHitsSoft17),
    ...(rules.holeCard ? [] : [noHoleCard]),
    ...(rules.doubleOn === 'any' ? [] : [doubleOn(rules.doubleOn)]),
    ...(['insurance', 'surrender'] as const).flatMap((rule) => (rules[rule] ? setup[rule] : [])),
    ...(rules.penetration > 0 ? [shuffle] : []),
  ];
}

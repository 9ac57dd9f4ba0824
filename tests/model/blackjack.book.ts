import { words } from '../support/games.ts';
import { BETS, OnlineRuleBook, RuleBook } from './blackjack.rules.ts';

const PLAIN = words(
  'leave insure decline hit stand double split surrender again quit sitout sitin',
);

export const book = {
  RuleBook,
  OnlineRuleBook,
  hiddenFrom: ({ context: { dealer, isHoleShown, shoe, dealt, isRefilled, rules } }) =>
    // A fresh deck holds second copies of the cards on the table.
    isRefilled
      ? []
      : [...(isHoleShown || !rules.holeCard ? [] : dealer.slice(1)), ...shoe.slice(dealt)],
  allMoves: () => [...BETS, ...PLAIN],
};

import { words } from '../support/games.ts';
import { BETS, OnlineRuleBook, PAST_TENSE, RuleBook } from './blackjack.rules.ts';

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
  toldIn: (log) =>
    log.map(({ action }) => action).filter((action) => Object.values(PAST_TENSE).includes(action)),
  allMoves: () => [...BETS, ...PLAIN],
};

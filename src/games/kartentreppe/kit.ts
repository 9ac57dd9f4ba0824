import { game, type Kartentreppe } from '../../../machines/kartentreppe/game.ts';
import { matchKey } from '../../../machines/kartentreppe/rematch.ts';
import { awaitsSecondGame } from '../../../machines/kartentreppe/rules.ts';
import { duelResults, type Kit } from '../kit.ts';
import { words } from './messages/words.ts';

export const kit: Kit<Kartentreppe> = {
  game,
  words,
  contest: 'duel',
  hasDailyDeal: true,
  results: duelResults,
  seriesOf: ({ setup, snapshot: { context } }) =>
    setup.match && {
      key: matchKey(setup, context),
      number: setup.match.game,
      isLast: !awaitsSecondGame(context),
    },
};

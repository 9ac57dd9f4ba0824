import { game, type Kartentreppe } from '../../../machines/kartentreppe/game.ts';
import { duelResults, type Kit } from '../kit.ts';
import { words } from './messages/words.ts';

export const kit: Kit<Kartentreppe> = {
  game,
  words,
  contest: 'duel',
  hasDailyDeal: true,
  results: duelResults,
};

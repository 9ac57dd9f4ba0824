import { defineViews, type Sound } from 'spieltisch/react';
import { game } from '../../../../machines/kartentreppe/game.ts';
import type { Entry } from '../../../../machines/kartentreppe/log.ts';
import { awaitsSecondGame } from '../../../../machines/kartentreppe/rules.ts';
import { boardWords } from '../messages/board.ts';
import { Board } from './Board.tsx';
import { predict } from './predict.ts';
import { Rules } from './Rules.tsx';
import { highlight, story } from './story.tsx';

const SOUNDS: Record<Entry['type'], Sound> = {
  dealt: 'shuffle',
  destroyed: 'strike',
  combined: 'score',
  discarded: 'card',
  drew: 'card',
  reshuffled: 'shuffle',
  ended: 'end',
};

export default defineViews(game, {
  Board,
  takesCutLog: true,
  Rules,
  story,
  highlight,
  hasCards: true,
  predict,
  nextGame(seen, language) {
    const words = boardWords[language].match;
    return seen.match && (awaitsSecondGame(seen) ? words.second : words.another);
  },
  sound: (entry) => (entry ? SOUNDS[entry.type] : 'card'),
});

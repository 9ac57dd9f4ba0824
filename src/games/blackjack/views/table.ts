import { defineViews, type Sound } from 'spieltisch/react';
import { game } from '../../../../machines/blackjack/game.ts';
import type { Entry } from '../../../../machines/blackjack/log.ts';
import { Board } from './Board.tsx';
import { predict } from './predict.ts';
import { highlight, story } from './story.tsx';

const SOUNDS: Partial<Record<Entry['type'], Sound>> = {
  bet: 'chips',
  insured: 'chips',
  acted: 'knock',
  freshDeck: 'shuffle',
  shuffled: 'shuffle',
  settled: 'chips',
  ended: 'end',
};

export default defineViews(game, {
  Board,
  takesCutLog: true,
  predict,
  story,
  highlight,
  sound: (entry) => (entry && SOUNDS[entry.type]) ?? 'card',
});

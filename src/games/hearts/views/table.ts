import { defineViews, type Sound } from 'spieltisch/react';
import { QUEEN, without } from '../../../../machines/hearts/cards.ts';
import { game } from '../../../../machines/hearts/game.ts';
import type { Entry } from '../../../../machines/hearts/logic.ts';
import { cardsOf } from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';
import { Board } from './Board.tsx';
import { Turn } from './Turn.tsx';

/** A full trick lies long enough to be read, and the computers then catch up. */
const PAUSES: Partial<Record<Entry['type'], number>> = { took: 1200, played: 450 };
const SOUNDS: Partial<Record<Entry['type'], Sound>> = {
  dealt: 'shuffle',
  scored: 'score',
  ended: 'end',
};

export default defineViews(game, {
  Board,
  hasCards: true,
  takesCutLog: true,
  pauseBefore: ({ type }) => PAUSES[type],
  sound: (entry) => (entry && SOUNDS[entry.type]) ?? 'card',
  story: {
    Turn,
    startsTurn: ({ type }, before) =>
      type === 'played' ? before.type !== 'played' : type !== 'took' && type !== 'passed',
  },
  highlight(entry, language) {
    const words = boardWords[language];
    if (entry.type === 'shotTheMoon') return { text: words.moon, seats: [entry.seat] };
    if (entry.type === 'played' && entry.breaksHearts)
      return { text: words.heartsBroken, seats: [entry.seat] };
    const hasQueen = entry.type === 'took' && cardsOf(entry.trick).includes(QUEEN);
    return hasQueen ? { text: words.queen, seats: [entry.seat] } : null;
  },
  predict(seen, { action, legal }) {
    const move = legal.find(({ text }) => text === action);
    if (move?.type !== 'play') return seen;
    return { ...seen, hand: without(seen.hand, [move.card]), trick: [...seen.trick, move] };
  },
});

import { defineViews } from 'spieltisch/react';
import { game } from '../../../../machines/blackjack/game.ts';
import { Emblem, Rules } from './Rules.tsx';
import { makeRoomForGuest, SetupForm } from './SetupForm.tsx';

export default defineViews(game, {
  Emblem,
  SetupForm,
  Rules,
  makeRoomForGuest,
  later: () => import('./table.ts'),
});

import { defineViews } from 'spieltisch/react';
import { game } from '../../../../machines/blackjack/game.ts';
import { Emblem, Rules } from './Rules.tsx';
import { SetupForm } from './SetupForm.tsx';

export default defineViews(game, {
  Emblem,
  SetupForm,
  Rules,
  later: () => import('./table.ts'),
});

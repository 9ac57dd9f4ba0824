import { defineViews } from 'spieltisch/react';
import { game } from '../../../../machines/kartentreppe/game.ts';
import { Emblem, Rules } from './Rules.tsx';
import { SetupForm } from './SetupForm.tsx';

export default defineViews(game, {
  Emblem,
  SetupForm,
  Rules,
  hasDailyDeal: true,
  lesson: () => import('../lesson/index.ts'),
  later: () => import('./table.ts'),
});

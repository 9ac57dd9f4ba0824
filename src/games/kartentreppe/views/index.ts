import { defineViews } from 'spieltisch/react';
import { game } from '../../../../machines/kartentreppe/game.ts';
import { Emblem } from './Emblem.tsx';
import { SetupForm } from './SetupForm.tsx';

export default defineViews(game, {
  Emblem,
  SetupForm,
  hasDailyDeal: true,
  lesson: () => import('../lesson/index.ts'),
  later: () => import('./table.ts'),
});

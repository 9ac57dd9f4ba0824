import { defineViews } from 'spieltisch/react';
import { game } from '../../../../machines/kartentreppe/game.ts';
import { startView } from './start.ts';

export default defineViews(game, { ...startView, game, later: () => import('./table.ts') });

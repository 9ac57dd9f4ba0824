import { defineViews } from 'spieltisch/react';
import { game } from '../../../../machines/hearts/game.ts';
import { Emblem, Rules } from './Rules.tsx';

export default defineViews(game, { Emblem, Rules, later: () => import('./table.ts') });

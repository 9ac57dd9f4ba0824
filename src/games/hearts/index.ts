import type { Game } from 'spieltisch/core';
import type { ViewsLoader } from 'spieltisch/react';
import { game } from '../../../machines/hearts/game.ts';
import type { Hearts } from '../../../machines/hearts/types.ts';

export default {
  ...game,
  advisor: () => import('../../../machines/hearts/advisor.ts'),
  terminal: () => import('./terminal.ts'),
  model: () => import('./model.ts'),
  descriptions: () => import('./messages/states.ts'),
} satisfies Game<Hearts>;

export const views: ViewsLoader<Hearts> = () => import('./views/index.ts');

import type { Game } from 'spieltisch/core';
import type { ViewsLoader } from 'spieltisch/react';
import { game } from '../../../machines/kartentreppe/game.ts';
import type { Kartentreppe } from '../../../machines/kartentreppe/types.ts';
import { terms } from './messages/invitation.ts';

export default {
  ...game,
  terms,
  advisor: () => import('../../../machines/kartentreppe/advisor.ts'),
  terminal: () => import('./terminal.ts'),
  model: () => import('./model.ts'),
  descriptions: () => import('./messages/states.ts'),
} satisfies Game<Kartentreppe>;

export const views: ViewsLoader<Kartentreppe> = () => import('./views/index.ts');

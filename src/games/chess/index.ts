import type { Game } from 'spieltisch/core';
import type { ViewsLoader } from 'spieltisch/react';
import { game } from '../../../machines/chess/game.ts';
import type { Chess } from '../../../machines/chess/types.ts';
import { terms } from './messages/invitation.ts';

export default {
  ...game,
  terms,
  advisor: () => import('./advisor.ts'),
  terminal: () => import('./terminal.ts'),
  files: () => import('../../../machines/chess/formats.ts'),
  model: () => import('./model.ts'),
  descriptions: () => import('./messages/states.ts'),
} satisfies Game<Chess>;

export const views: ViewsLoader<Chess> = () => import('./views/index.ts');

import type { Game } from 'spieltisch/core';
import type { ViewsLoader } from 'spieltisch/react';
import { game } from '../../../machines/blackjack/game.ts';
import type { Blackjack } from '../../../machines/blackjack/types.ts';
import { terms } from './messages/invitation.ts';

export default {
  ...game,
  terms,
  advisor: () => import('../../../machines/blackjack/advisor.ts'),
  terminal: () => import('./terminal.ts'),
  model: () => import('./model.ts'),
  descriptions: () => import('./messages/states.ts'),
} satisfies Game<Blackjack>;

export const views: ViewsLoader<Blackjack> = () => import('./views/index.ts');

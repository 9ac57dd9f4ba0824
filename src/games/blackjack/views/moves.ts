import type { Decision } from '../../../../machines/blackjack/advice/cells.ts';

export const MAIN_MOVES: readonly Decision[] = ['hit', 'stand'];
export const EXTRA_MOVES: readonly Decision[] = ['double', 'split', 'surrender'];

/** In the order of their buttons, at the table and in the drills. */
export const HAND_MOVES = [...MAIN_MOVES, ...EXTRA_MOVES];

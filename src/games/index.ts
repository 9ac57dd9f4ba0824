import { title as blackjack } from '../../machines/blackjack/messages/title.ts';
import { title as chess } from '../../machines/chess/messages/title.ts';
import { title as kartentreppe } from '../../machines/kartentreppe/messages/title.ts';
import type { Listing } from '../catalog/list.ts';

/**
 * The app opens on the first. Each game's `index.ts` adds the parts that the library leaves out,
 * and each of those loads when it is first needed.
 */
export const games: readonly Listing[] = [
  {
    id: 'kartentreppe',
    title: kartentreppe,
    hasLesson: true,
    load: () => import('./kartentreppe/index.ts'),
  },
  { id: 'blackjack', title: blackjack, load: () => import('./blackjack/index.ts') },
  { id: 'chess', title: chess, formats: ['PGN', 'FEN'], load: () => import('./chess/index.ts') },
  { id: 'hearts', title: 'Hearts', load: () => import('./hearts/index.ts') },
];

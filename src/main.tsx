import { startApp } from 'spieltisch/app';
import { tagline } from '../machines/kartentreppe/messages/title.ts';
import { games } from './games/index.ts';
import { Emblem } from './games/kartentreppe/views/Emblem.tsx';
import { SetupForm } from './games/kartentreppe/views/SetupForm.tsx';

startApp({
  games,
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  // Two names and Start need neither XState nor the game's chart.
  firstScreen: {
    game: { id: 'kartentreppe', players: { min: 2, max: 2 }, tagline },
    Emblem,
    SetupForm,
    hasDailyDeal: true,
    lesson: () => import('./games/kartentreppe/lesson/index.ts'),
  },
});

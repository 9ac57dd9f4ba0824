import { startApp } from 'spieltisch/app';
import { games } from './games/index.ts';
import { startView } from './games/kartentreppe/views/start.ts';

startApp({
  games,
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  firstScreen: startView,
});

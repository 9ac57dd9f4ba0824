import { startApp } from 'spieltisch/app';
import { games } from './games/index.ts';

startApp({
  games,
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
});

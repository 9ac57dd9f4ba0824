import { startWorker } from 'spieltisch/worker';
import { games } from './games/index.ts';

startWorker(games);

import type { Nim } from '../../../machines/nim/game.ts';
import type { GamePage } from '../../table/page.ts';
import { startPage } from './start.ts';
import { Board } from './views/views.tsx';

export const page: GamePage<Nim> = { ...startPage, Board };

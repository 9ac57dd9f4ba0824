import type { Nim } from '../../../machines/nim/game.ts';
import type { StartPage } from '../../table/page.ts';
import { Rules, SetupForm } from './views/views.tsx';

export const startPage: StartPage<Nim> = { SetupForm, Rules };

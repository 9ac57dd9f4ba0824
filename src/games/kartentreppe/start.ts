import type { Kartentreppe } from '../../../machines/kartentreppe/game.ts';
import type { StartPage } from '../../table/page.ts';
import { Emblem, Rules } from './views/Rules.tsx';
import { SetupForm } from './views/SetupForm.tsx';

export const startPage: StartPage<Kartentreppe> = { Emblem, SetupForm, Rules };

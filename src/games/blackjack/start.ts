import type { Blackjack } from '../../../machines/blackjack/game.ts';
import type { StartPage } from '../../table/page.ts';
import { Emblem, Rules } from './views/Rules.tsx';
import { makeRoomForGuest, SetupForm } from './views/SetupForm.tsx';

export const startPage: StartPage<Blackjack> = { Emblem, SetupForm, Rules, makeRoomForGuest };

import type { Blackjack } from '../../../machines/blackjack/game.ts';
import type { Entry } from '../../../machines/blackjack/log.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../page.ts';
import { Board } from './views/Board.tsx';
import { Emblem, Rules } from './views/Rules.tsx';
import { SetupForm } from './views/SetupForm.tsx';

const SOUNDS: Partial<Record<Entry['type'], Sound>> = {
  bet: 'chips',
  insured: 'chips',
  did: 'knock',
  freshDeck: 'shuffle',
  settled: 'chips',
  ended: 'end',
};

export const page: GamePage<Blackjack> = {
  Emblem,
  SetupForm,
  Board,
  Rules,
  sound: (entry) => (entry && SOUNDS[entry.type]) ?? 'card',
};

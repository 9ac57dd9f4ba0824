import type { Blackjack } from '../../../machines/blackjack/game.ts';
import type { Entry } from '../../../machines/blackjack/log.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../../table/page.ts';
import { terms } from './messages/invitation.ts';
import { startPage } from './start.ts';
import { Board } from './views/Board.tsx';
import { foresee } from './views/foresee.ts';

const SOUNDS: Partial<Record<Entry['type'], Sound>> = {
  bet: 'chips',
  insured: 'chips',
  acted: 'knock',
  freshDeck: 'shuffle',
  shuffled: 'shuffle',
  settled: 'chips',
  ended: 'end',
};

export const page: GamePage<Blackjack> = {
  ...startPage,
  Board,
  terms,
  foresee,
  sound: (entry) => (entry && SOUNDS[entry.type]) ?? 'card',
};

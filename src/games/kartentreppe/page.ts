import type { Kartentreppe } from '../../../machines/kartentreppe/game.ts';
import type { Entry } from '../../../machines/kartentreppe/log.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../page.ts';
import { Board } from './views/Board.tsx';
import { Emblem, Rules } from './views/Rules.tsx';
import { SetupForm } from './views/SetupForm.tsx';

const SOUNDS: Record<Entry['type'], Sound | null> = {
  dealt: 'shuffle',
  destroyed: 'strike',
  combined: 'score',
  discarded: 'card',
  drew: null,
  reshuffled: 'shuffle',
  ended: 'end',
};

export const page: GamePage<Kartentreppe> = {
  Emblem,
  SetupForm,
  Board,
  Rules,
  sound: (entry) => (entry ? SOUNDS[entry.type] : 'card'),
};

import type { Kartentreppe } from '../../../machines/kartentreppe/game.ts';
import type { Entry } from '../../../machines/kartentreppe/log.ts';
import { awaitsSecondGame } from '../../../machines/kartentreppe/rules.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../../table/page.ts';
import { boardWords } from './messages/board.ts';
import { terms } from './messages/invitation.ts';
import { startPage } from './start.ts';
import { Board } from './views/Board.tsx';
import { foresee } from './views/foresee.ts';
import { story } from './views/story.tsx';

const SOUNDS: Record<Entry['type'], Sound> = {
  dealt: 'shuffle',
  destroyed: 'strike',
  combined: 'score',
  discarded: 'card',
  drew: 'card',
  reshuffled: 'shuffle',
  ended: 'end',
};

export const page: GamePage<Kartentreppe> = {
  ...startPage,
  Board,
  story,
  foresee,
  nextGame(seen, language) {
    const words = boardWords[language].match;
    return seen.match && (awaitsSecondGame(seen) ? words.second : words.another);
  },
  terms,
  sound: (entry) => (entry ? SOUNDS[entry.type] : 'card'),
};

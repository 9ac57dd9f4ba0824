import type { Chess } from '../../../machines/chess/game.ts';
import type { Entry } from '../../../machines/chess/log.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../page.ts';
import { Board } from './views/Board.tsx';
import { Emblem, Rules } from './views/Rules.tsx';
import { SetupForm } from './views/SetupForm.tsx';

function sound(entry: Entry | undefined): Sound | null {
  if (entry?.type === 'moved') return entry.move.captured ? 'strike' : 'knock';
  if (entry?.type === 'tookBack') return 'knock';
  return entry?.type === 'ended' ? 'end' : null;
}

export const page: GamePage<Chess> = { Emblem, SetupForm, Board, Rules, sound };

import type { Chess } from '../../../machines/chess/game.ts';
import type { Entry } from '../../../machines/chess/log.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../../table/page.ts';
import { terms } from './messages/invitation.ts';
import { startPage } from './start.ts';
import { Board } from './views/Board.tsx';
import { foresee } from './views/foresee.ts';
import { SetUpPosition } from './views/SetUpPosition.tsx';

function sound(entry: Entry | undefined): Sound | null {
  if (entry?.type === 'moved') return entry.move.captured ? 'strike' : 'knock';
  if (entry?.type === 'tookBack') return 'knock';
  return entry?.type === 'ended' ? 'end' : null;
}

export const page: GamePage<Chess> = {
  ...startPage,
  Board,
  terms,
  TermsPicture: SetUpPosition,
  foresee,
  sound,
};

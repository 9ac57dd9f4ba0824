import type { Chess } from '../../../machines/chess/game.ts';
import type { Entry } from '../../../machines/chess/log.ts';
import type { Setup } from '../../../machines/chess/setup.ts';
import { formats } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../../table/page.ts';
import { boardWords } from './messages/board.ts';
import { startPage } from './start.ts';
import { Board } from './views/Board.tsx';
import { foresee } from './views/foresee.ts';

function sound(entry: Entry | undefined): Sound | null {
  if (entry?.type === 'moved') return entry.move.captured ? 'strike' : 'knock';
  if (entry?.type === 'tookBack') return 'knock';
  return entry?.type === 'ended' ? 'end' : null;
}

function terms({ clock, fen }: Setup, names: readonly string[], language: Language): string[] {
  const words = boardWords[language].setup;
  const { number } = formats[language];
  return [
    clock ? words.timeControl(number(clock.minutes), number(clock.increment)) : words.noClock,
    words.hasWhite(names[0] ?? ''),
    ...(fen === undefined ? [] : [words.ownPosition]),
  ];
}

export const page: GamePage<Chess> = { ...startPage, Board, terms, foresee, sound };

import type { Blackjack } from '../../../machines/blackjack/game.ts';
import type { Entry } from '../../../machines/blackjack/log.ts';
import { inForce, type Setup } from '../../../machines/blackjack/setup.ts';
import { formats } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { Sound } from '../../ui/sound.ts';
import type { GamePage } from '../../table/page.ts';
import { boardWords } from './messages/board.ts';
import { termsOf } from './messages/terms.ts';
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

function terms({ players, rules }: Setup, _: readonly string[], language: Language): string[] {
  const chips = formats[language].number(players[0]?.chips ?? 0);
  return [boardWords[language].setup.chipsEach(chips), ...termsOf(inForce(rules), language)];
}

export const page: GamePage<Blackjack> = {
  ...startPage,
  Board,
  terms,
  foresee,
  sound: (entry) => (entry && SOUNDS[entry.type]) ?? 'card',
};

import { formats, isSlow, type Language } from 'spieltisch/core';
import { fieldsOf } from '../../../../machines/chess/fen.ts';
import type { Setup } from '../../../../machines/chess/setup.ts';
import { boardWords } from './board.ts';

const en = { blackStarts: 'Black moves first', noTakebacks: 'No takebacks' };
const de: typeof en = { blackStarts: 'Schwarz zieht zuerst', noTakebacks: 'Ohne Zurücknehmen' };
const termWords = { en, de };

export function terms(
  { clock, fen, takebacks }: Setup,
  names: readonly string[],
  language: Language,
): string[] {
  const words = boardWords[language].setup;
  const { blackStarts, noTakebacks } = termWords[language];
  const { number } = formats[language];
  return [
    !isSlow(clock) &&
      (clock ? words.timeControl(number(clock.minutes), number(clock.increment)) : words.noClock),
    words.hasWhite(names[0] ?? ''),
    fen !== undefined && words.ownPosition,
    fen !== undefined && fieldsOf(fen).turn === 'black' && blackStarts,
    takebacks === false && noTakebacks,
  ].filter((term) => term !== false);
}

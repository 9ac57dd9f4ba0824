import type { Language } from 'spieltisch/core';
import { createSetting, useLanguage, useStore } from 'spieltisch/react';
import * as v from 'valibot';

export const ORIENTATIONS = ['byHand', 'eachMove', 'facing'] as const;
export const LETTER_SETS = ['auto', 'en', 'de'] as const;

export const orientation = createSetting('chess.orientation', v.picklist(ORIENTATIONS), 'byHand');
export const letters = createSetting('chess.letters', v.picklist(LETTER_SETS), 'auto');
export const allowsHints = createSetting('chess.hints', v.boolean(), true);
export const allowsTakebacks = createSetting('chess.takebacks', v.boolean(), true);
export const showsEvaluation = createSetting('chess.evaluation', v.boolean(), false);

export function useLetters(): Language {
  const [chosen, language] = [useStore(letters), useLanguage()];
  return chosen === 'auto' ? language : chosen;
}

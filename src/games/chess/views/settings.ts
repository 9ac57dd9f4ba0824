import * as v from 'valibot';
import { createSetting } from '../../../ui/settings.ts';

export const ORIENTATIONS = ['byHand', 'eachMove', 'facing'] as const;
export const LETTER_SETS = ['auto', 'en', 'de'] as const;

export const orientation = createSetting('chess.orientation', v.picklist(ORIENTATIONS), 'byHand');
export const letters = createSetting('chess.letters', v.picklist(LETTER_SETS), 'auto');
export const showsEvaluation = createSetting('chess.evaluation', v.boolean(), false);

import { createSetting } from 'spieltisch/react';
import * as v from 'valibot';

export const COUNTINGS = ['off', 'shown', 'asked'] as const;

export const corrects = createSetting('blackjack.corrects', v.boolean(), false);
export const counting = createSetting('blackjack.counting', v.picklist(COUNTINGS), 'off');

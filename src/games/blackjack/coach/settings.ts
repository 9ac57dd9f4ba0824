import * as v from 'valibot';
import { createSetting } from '../../../ui/settings.ts';

export const COUNTINGS = ['off', 'shown', 'asked'] as const;

export const corrects = createSetting('blackjack.corrects', v.boolean(), false);
export const counting = createSetting('blackjack.counting', v.picklist(COUNTINGS), 'off');

export interface Score {
  readonly right: number;
  readonly tried: number;
}

/** By the name of a cell. */
export type Scores = Readonly<Record<string, Score>>;

export const scores = createSetting<Scores>(
  'blackjack.scores',
  v.record(v.string(), v.object({ right: v.number(), tried: v.number() })),
  {},
);

export function noteAnswer(cell: string, isRight: boolean): void {
  const { right = 0, tried = 0 } = scores.get()[cell] ?? {};
  scores.set({ ...scores.get(), [cell]: { right: right + Number(isRight), tried: tried + 1 } });
}

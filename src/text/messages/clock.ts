import type { TimeControl } from '../../../machines/core/clock.ts';

const en = {
  clock: 'Clock',
  noClock: 'No clock',
  timeControl: ({ minutes, increment }: TimeControl): string => `${minutes} min + ${increment} s`,
};

const de: typeof en = {
  clock: 'Uhr',
  noClock: 'Ohne Uhr',
  timeControl: ({ minutes, increment }) => `${minutes} Min. + ${increment} s`,
};

export const clockWords = { en, de };

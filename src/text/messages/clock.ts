import type { TimeControl } from '../../../machines/core/clock.ts';

const en = {
  clock: 'Clock',
  noClock: 'No clock',
  timeControl: ({ minutes, increment }: TimeControl): string => `${minutes} min + ${increment} s`,
  daysForMove: (days: number): string => `${days} ${days === 1 ? 'day' : 'days'} a move`,
  left: (days: number, hours: number): string =>
    `${days}\u00a0d${hours > 0 ? ` ${hours}\u00a0h` : ''}`,
  outOfTime: (name: string): string => `${name} ran out of time.`,
};

const de: typeof en = {
  clock: 'Uhr',
  noClock: 'Ohne Uhr',
  timeControl: ({ minutes, increment }) => `${minutes} Min. + ${increment} s`,
  daysForMove: (days) => `${days.toLocaleString('de')} ${days === 1 ? 'Tag' : 'Tage'} pro Zug`,
  left: (days, hours) => `${days}\u00a0T${hours > 0 ? ` ${hours}\u00a0h` : ''}`,
  outOfTime: (name) => `Die Zeit von ${name} ist abgelaufen.`,
};

export const clockWords = { en, de };

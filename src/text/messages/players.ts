import type { Seat } from '../../../machines/core/game.ts';
import type { Level } from '../../../machines/core/schema.ts';

const en = {
  unnamed: (seat: Seat): string => `Player ${seat + 1}`,
  defaultNames: ['Alice', 'Bob', 'Carol', 'Dave', 'Erin', 'Frank', 'Grace'],
  computer: 'Computer',
  levels: {
    easy: 'easy',
    casual: 'casual',
    medium: 'medium',
    club: 'club',
    strong: 'strong',
    expert: 'expert',
    master: 'master',
    hard: 'hard',
  } satisfies Record<Level, string>,
  wins: (name: string): string => `${name} wins`,
  share: (leaders: string): string => `${leaders} share the win`,
  several: (count: number): string => `${count} players`,
  forfeits: (name: string): string => `${name} forfeits the game.`,
  tie: 'It’s a draw',
  over: 'Game over',
};

const de: typeof en = {
  unnamed: (seat) => `Spieler ${seat + 1}`,
  defaultNames: ['Alice', 'Bob', 'Carla', 'David', 'Emma', 'Felix', 'Greta'],
  computer: 'Computer',
  levels: {
    easy: 'leicht',
    casual: 'locker',
    medium: 'mittel',
    club: 'Verein',
    strong: 'stark',
    expert: 'Experte',
    master: 'Meister',
    hard: 'schwer',
  },
  wins: (name) => `${name} gewinnt`,
  share: (leaders) => `${leaders} teilen sich den Sieg`,
  several: (count) => `${count} Spieler`,
  forfeits: (name) => `${name} scheidet aus.`,
  tie: 'Unentschieden',
  over: 'Spiel beendet',
};

export const playerWords = { en, de };

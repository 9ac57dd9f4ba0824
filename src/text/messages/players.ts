import type { Seat } from '../../../machines/core/types.ts';

const en = {
  unnamed: (seat: Seat): string => `Player ${seat + 1}`,
  defaultNames: ['Alice', 'Bob', 'Carol', 'Dave', 'Erin', 'Frank', 'Grace'],
  computer: 'Computer',
  level: (level: string): string => level,
  wins: (name: string): string => `${name} wins`,
  share: (leaders: string): string => `${leaders} share the win`,
  several: (count: number): string => `${count} players`,
  forfeits: (name: string): string => `${name} forfeits the game.`,
  forfeit: 'Forfeit',
  moveLimit: (moves: string): string => `The game ends at the limit of ${moves} moves.`,
  tie: 'It’s a draw',
  over: 'Game over',
};

const de: typeof en = {
  unnamed: (seat) => `Spieler ${seat + 1}`,
  defaultNames: ['Alice', 'Bob', 'Carla', 'David', 'Emma', 'Felix', 'Greta'],
  computer: 'Computer',
  level: (level) => ({ easy: 'leicht', medium: 'mittel', hard: 'schwer' })[level] ?? level,
  wins: (name) => `${name} gewinnt`,
  share: (leaders) => `${leaders} teilen sich den Sieg`,
  several: (count) => `${count} Spieler`,
  forfeits: (name) => `${name} scheidet aus.`,
  forfeit: 'Ausscheiden',
  moveLimit: (moves) => `Das Spiel endet an der Grenze von ${moves} Zügen.`,
  tie: 'Unentschieden',
  over: 'Spiel beendet',
};

export const playerWords = { en, de };

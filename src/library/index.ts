// The package's entry point. It loads the charts and their rules, and nothing of the app.

export {
  DECK,
  defineGame,
  logged,
  rankOf,
  RANKS,
  seedRandom,
  shuffle,
  suitOf,
  SUITS,
} from './core.ts';
export type {
  Card,
  ChartTypes,
  Logged,
  Output,
  Player,
  Random,
  Rank,
  Save,
  Seat,
  Seated,
  Standing,
  Start,
  Suit,
  TypesOf,
  Viewer,
} from './core.ts';
export type { Game, GameId, Observation, Setup } from './games.ts';
export { createMatch, resume } from './match.ts';
export type { AnyMatch, Bot, Match } from './match.ts';
export type { Outcome, Problem } from '../catalog/OpenMatch.ts';
export * from './ours.ts';

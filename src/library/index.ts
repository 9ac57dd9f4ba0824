// The package's entry point. It loads the charts and their rules, and nothing of the app.

export { blackjack, chess, kartentreppe } from './games.ts';
export type { Game, GameId, Observation, Setup } from './games.ts';
export { createMatch, resume } from './match.ts';
export type { AnyMatch, Bot, Match, Outcome, Problem } from './match.ts';
export type { Card } from '../../machines/core/cards.ts';
export type { Seat, Standing } from '../../machines/core/game.ts';
export type { Save } from '../../machines/core/save.ts';

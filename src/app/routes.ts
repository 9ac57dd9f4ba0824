import { navigate } from 'wouter/use-hash-location';
import type { Match } from '../../machines/core/match.ts';
import { newId, store } from './storage/library.ts';

export const routes = {
  setup: (game: string): string => `/${game}`,
  table: (game: string, id: string): string => `/${game}/${id}`,
  replay: (game: string, id: string): string => `/${game}/${id}/replay`,
  saved: '/saved',
};

/** Stores a match under a new id, so that it never replaces another, and goes to its table. */
export function openAtTable(match: Match, date?: string): void {
  const id = newId();
  store(id, match, date);
  navigate(routes.table(match.game.id, id));
}

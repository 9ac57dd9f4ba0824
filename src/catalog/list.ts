import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { required } from '../../machines/core/result.ts';
import type { ViewsLoader } from '../table/page.ts';
import { titleIn } from '../text/title.ts';

// The games that this page, worker or program knows. Its entry point hands them over.

export interface GameModule {
  readonly default: Game;
  readonly views?: ViewsLoader;
}

/** What is known of a game before it has loaded. */
export interface Listing extends Pick<Game, 'id' | 'title'> {
  /** The names of its own file formats, for the import's note. */
  readonly formats?: readonly string[];
  /** Puts its lesson in the menu of every screen, and not only of its own. */
  readonly hasLesson?: boolean;
  load(this: void): Promise<GameModule>;
}

let listings: readonly Listing[] = [];

export function setGames(games: readonly Listing[]): void {
  listings = games;
}

export function gameIds(): string[] {
  return listings.map(({ id }) => id);
}

export function firstGameId(): string {
  return required(listings[0], 'a game').id;
}

export function formatNames(): string[] {
  return listings.flatMap(({ formats = [] }) => formats);
}

function listingOf(id: string): Listing | undefined {
  return listings.find((listing) => listing.id === id);
}

export function isGameId(id: string): boolean {
  return listingOf(id) !== undefined;
}

export function hasLesson(id: string): boolean {
  return listingOf(id)?.hasLesson ?? false;
}

export function titleOf(id: string, language: Language): string {
  return titleIn(listingOf(id) ?? { id }, language);
}

export function loadModule(id: string): Promise<GameModule> {
  return required(listingOf(id), `the game ${id} to be listed`).load();
}

export async function loadGame(id: string): Promise<Game> {
  return (await loadModule(id)).default;
}

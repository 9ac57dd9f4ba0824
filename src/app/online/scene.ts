import type { Game } from '../../../machines/core/game.ts';
import type { Language } from '../../../machines/core/language.ts';
import type { Status } from '../../online/protocol.ts';
import type { GamePage } from '../../table/page.ts';
import { namesOf, shorten } from '../../text/names.ts';
import type { Visit } from './useVisit.ts';

/** What every view of a table on the server is given. */
export interface Scene extends Visit {
  readonly game: Game;
  readonly page: GamePage;
  readonly status: Status;
  /** The game's name. */
  readonly title: string;
}

/** `open` stands for a seat that nobody has taken. */
export function namesAt({ players }: Status, language: Language, open = ''): string[] {
  const names = namesOf(
    players.map((name) => ({ name: name ?? '' })),
    language,
  );
  return names.map((name, seat) => (players[seat] === null ? open : shorten(name)));
}

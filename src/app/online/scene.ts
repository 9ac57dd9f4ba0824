import type { Status } from '../../online/protocol.ts';
import type { Language } from '../../text/language.ts';
import { namesOf, shorten } from '../../text/names.ts';
import type { LoadedGame } from '../loading.ts';
import type { Visit } from './useVisit.ts';

/** What every view of a table on the server is given. */
export interface Scene extends Visit, LoadedGame {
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

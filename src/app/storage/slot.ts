import type { Match } from '../../../machines/core/match.ts';
import type { Opened } from '../../games/open.ts';
import { localTimestamp } from '../../text/dates.ts';
import { writeTimes } from './database.ts';
import { changeFor } from './entry.ts';
import { keep } from './outbox.ts';

/** One tab's hold on a stored game: the storage that its host is given. */
export class Slot {
  #id: string;
  #text: string;
  #game: Opened;
  readonly #onCopy: (id: string) => void;

  /** `text` is the stored save that the game was opened from. */
  constructor(id: string, text: string, game: Opened, onCopy: (id: string) => void) {
    this.#id = id;
    this.#text = text;
    this.#game = game;
    this.#onCopy = onCopy;
  }

  get match(): Match {
    return this.#game.match;
  }

  /** When the latest move was made. */
  get date(): string | undefined {
    return this.#game.date;
  }

  /** If another tab has made another move, this one's game goes on as a copy. */
  async store(match: Match): Promise<void> {
    const { version, clocks = [] } = match;
    if (version === this.#game.match.version) return writeTimes(this.#id, { version, clocks });

    this.#game = { kit: this.#game.kit, match, date: localTimestamp(new Date()) };
    const change = { ...changeFor(this.#id, this.#game, true), replaces: this.#text };
    this.#text = change.text;
    const onCopy = (id: string): void => {
      this.#id = id;
      this.#onCopy(id);
    };
    await keep([{ ...change, onCopy }]);
    return undefined;
  }
}

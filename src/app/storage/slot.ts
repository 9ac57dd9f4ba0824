import type { Match } from '../../../machines/core/match.ts';
import type { Details } from '../../../machines/core/save.ts';
import type { Opened } from '../../catalog/opened.ts';
import { localTimestamp } from '../../text/dates.ts';
import { createStore, type Store } from '../../ui/store.ts';
import { say } from '../../ui/toasts.ts';
import { appWords } from '../messages.ts';
import { writeTimes } from './database.ts';
import { changeFor } from './entry.ts';
import { keep } from './outbox.ts';

/**
 * One tab's hold on a stored game, through which its host and its analysis board write.
 * If another tab has changed the game in another way, this one's goes on as a copy.
 */
export class Slot {
  readonly analysis: Store<string | undefined>;
  #id: string;
  #text: string | undefined;
  #game: Opened;
  readonly #onCopy?: (id: string) => void;

  /** `text` is the stored save that the game was opened from, if there is one yet. */
  constructor(id: string, text: string | undefined, game: Opened, onCopy?: (id: string) => void) {
    this.#id = id;
    this.#text = text;
    this.#game = game;
    this.#onCopy = onCopy;
    this.analysis = createStore(game.analysis);
  }

  get id(): string {
    return this.#id;
  }

  get game(): Opened {
    return this.#game;
  }

  store(match: Match, details: Details = {}): Promise<void> {
    const { version, clocks = [] } = match;
    const isMove = version !== this.#game.match.version;
    if (isMove)
      return this.change({ match, date: localTimestamp(new Date()), played: true, ...details });
    this.#game = { ...this.#game, match };
    return writeTimes(this.#id, { version, clocks });
  }

  async change(changed: Partial<Opened>): Promise<void> {
    this.#game = { ...this.#game, ...changed };
    if (changed.analysis !== undefined) this.analysis.set(changed.analysis);
    const change = { ...changeFor(this.#id, this.#game), replaces: this.#text };
    this.#text = change.text;
    const onCopy = (id: string): void => {
      this.#id = id;
      say(appWords, 'forked');
      this.#onCopy?.(id);
    };
    await keep([{ ...change, onCopy }]);
  }
}

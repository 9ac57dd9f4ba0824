import type { Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import type { Details } from '../../../machines/core/save.ts';
import { saveOf, type Opened } from '../../catalog/opened.ts';
import { localTimestamp } from '../../text/dates.ts';
import { createStore, type Store } from '../../ui/store.ts';
import { say } from '../../ui/toasts.ts';
import { appWords } from '../shell/messages.ts';
import { append, compact } from './appending.ts';
import { announceChange } from './changes.ts';
import { writeTimes } from './database.ts';
import { newId } from './entry.ts';
import { changeFor } from './summarize.ts';
import type { StoredEntry } from './storedEntries.ts';
import { storeGames, outgoing } from './outbox.ts';
import { askToPersist } from './persistence.ts';
import { shortReplay } from './snapshots.ts';

const COMPACT_EVERY_MOVES = 100;
/** Enough for a snapshot to be due. */
const SNAPSHOT_EVERY_MOVES = 300;
/** By then the move has been drawn. */
const UPKEEP_DELAY_MS = 400;

function passesMultiple(from: number, to: number, step: number): boolean {
  return Math.floor(to / step) > Math.floor(from / step);
}

/**
 * One tab's handle on a stored game. Its host and its analysis board write through it.
 * If another tab has changed the game in another way, this one's goes on as a copy.
 */
export class Slot {
  readonly analysis: Store<string | undefined>;
  #id: string;
  /** What this tab last saw stored. After an append, the text is worked out only if it is needed. */
  #stored: string | Opened | undefined;
  #stamp: string | undefined;
  #game: Opened;
  readonly #onCopy?: (id: string) => void;

  /** `entry` is what the game was opened from, if there is one yet. */
  constructor(
    id: string,
    entry: StoredEntry | undefined,
    game: Opened,
    onCopy?: (id: string) => void,
  ) {
    this.#id = id;
    this.#stored = entry?.storedText;
    this.#stamp = entry?.stamp;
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
    const since = this.#game.match.version;
    this.#game = { ...this.#game, match };
    if (version === since) return writeTimes(this.#id, { version, clocks });
    this.#game = { ...this.#game, date: localTimestamp(new Date()), played: true, ...details };
    return this.#append(since);
  }

  change(changed: Partial<Opened>): Promise<void> {
    this.#game = { ...this.#game, ...changed };
    if (changed.analysis !== undefined) this.analysis.set(changed.analysis);
    return this.#writeWhole();
  }

  /** If the append fails, the whole game is written instead. */
  async #append(since: number): Promise<void> {
    const [id, stamp, game, before] = [this.#id, this.#stamp, this.#game, this.#stored];
    if (stamp === undefined || outgoing().has(id)) return this.#writeWhole();
    this.#stored = game;
    try {
      await append({ id, stamp }, game, since);
    } catch {
      if (this.#stored === game) this.#stored = before;
      return this.#writeWhole();
    }
    askToPersist();
    announceChange([id]);
    if (isOver(game.match) || passesMultiple(since, game.match.version, COMPACT_EVERY_MOVES))
      setTimeout(() => this.#compact(), UPKEEP_DELAY_MS);
    if (passesMultiple(since, game.match.version, SNAPSHOT_EVERY_MOVES))
      setTimeout(() => this.#renewSnapshot(), UPKEEP_DELAY_MS);
    return undefined;
  }

  #compact(): void {
    const [id, stamp] = [this.#id, this.#stamp];
    if (stamp === undefined) return;
    this.#stamp = newId();
    // If it fails, the next move finds no entry with the new stamp.
    compact({ id, stamp }, this.#stamp).catch(() => undefined);
  }

  /** It is replayed from the last one, since the live match has clocks and gestures. */
  #renewSnapshot(): void {
    shortReplay(this.#id)(this.#game.match.game, saveOf(this.#game)).catch(() => undefined);
  }

  async #writeWhole(): Promise<void> {
    const stored = this.#stored;
    const replaces = typeof stored === 'object' ? JSON.stringify(saveOf(stored)) : stored;
    const change = { ...changeFor(this.#id, this.#game), replaces, stamp: newId() };
    this.#stored = change.text;
    this.#stamp = change.stamp;
    const onCopy = (id: string): void => {
      this.#id = id;
      say(appWords, 'forked');
      this.#onCopy?.(id);
    };
    await storeGames([{ ...change, onCopy }]);
  }
}

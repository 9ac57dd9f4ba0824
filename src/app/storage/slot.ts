import type { Match } from '../../../machines/core/match.ts';
import { newId, store, storedText } from './library.ts';

const LONG_GAME_MOVES = 2000;
const AFTER_PAINT_MS = 50;

/** One tab's hold on a stored game. It never writes over what another tab has written. */
export class Slot {
  #id: string;
  #text: string | null;
  #moves: number;
  readonly #onFork: (id: string) => void;

  /** `text` is the stored save that `match` was opened from. */
  constructor(id: string, text: string, match: Match, onFork: (id: string) => void) {
    this.#id = id;
    this.#text = text;
    this.#moves = match.moves.length;
    this.#onFork = onFork;
  }

  /** Writing a very long game would hold up the paint, so that one waits a frame or two. */
  save(match: Match): void {
    if (match.moves.length < LONG_GAME_MOVES || document.hidden) return this.#write(match);
    const write = (): void => {
      removeEventListener('pagehide', write);
      this.#write(match);
    };
    addEventListener('pagehide', write);
    setTimeout(write, AFTER_PAINT_MS);
  }

  /** If both tabs have moved, this one's game goes on as a copy. */
  #write(match: Match): void {
    const stored = storedText(this.#id);
    const hasMoved = match.moves.length !== this.#moves;
    if (stored !== this.#text && !hasMoved) return;

    const isTaken = stored !== null && stored !== this.#text;
    if (isTaken) this.#id = newId();
    this.#text = store(this.#id, match);
    this.#moves = match.moves.length;
    if (isTaken) this.#onFork(this.#id);
  }
}

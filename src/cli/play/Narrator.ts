import type { EventObject } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import { latestUpdate } from '../../table/logic.ts';
import type { TableActor, TableSnapshot } from '../../table/machine.ts';
import { countAfter, shownFrame } from '../../table/stage.ts';
import { isCovered, olderLogOf, showsCoverLog, turnOf } from '../../table/view.ts';
import { sentencesOf } from '../display/status.ts';
import { unreadIn } from '../display/unread.ts';
import { print } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';

/** How much of a resumed game's log is told. */
const RECENT_ENTRIES = 6;

/** Waits for a state of the table, or until the players leave. */
type Until = (isReached: (state: TableSnapshot) => boolean) => Promise<void>;

/** Prints a table's log, and remembers how much of it has been told. */
export class Narrator {
  readonly #table: TableActor;
  readonly #game: Game;
  #told: readonly EventObject[] | undefined;
  #toldVersion = 0;

  constructor(table: TableActor, game: Game) {
    this.#table = table;
    this.#game = game;
  }

  get #state(): TableSnapshot {
    return this.#table.getSnapshot();
  }

  async tellNews(): Promise<void> {
    const state = this.#state;
    const { update } = state.context;
    if (!update) return;
    const { log } = turnOf(state);
    const { tail, version, replacesLog } = shownFrame(state.context);
    // New entries in a cut log may look just like older ones that it has left out.
    const fresh = tail && !isCovered(state) ? countAfter(tail, this.#toldVersion) : 0;
    const known = log.length - fresh;
    const unread = [...unreadIn(log.slice(0, known), this.#told ?? []), ...log.slice(known)];
    // Whoever lifts the cover is reminded of their own latest entries.
    const isReminder = update.cover?.log && replacesLog && !isCovered(state);
    const entries = !this.#told || isReminder ? unread.slice(-RECENT_ENTRIES) : unread;
    this.#told = log;
    this.#toldVersion = version;
    await this.#print(entries);
  }

  /** Under the cover: what the next player has missed. */
  tellRecap(): Promise<void> {
    const { log } = turnOf(this.#state);
    const { cover } = latestUpdate(this.#state.context);
    this.#told = log.slice(0, log.length - (cover?.recap ?? 0));
    return this.tellNews();
  }

  async tellAll(until: Until): Promise<void> {
    await this.#fetchOlder(until);
    const state = this.#state;
    if (olderLogOf(state)) await print([cliWords.play.logIsCut]);
    await this.#print(isCovered(state) ? turnOf(state).log : state.context.log);
  }

  /** It stops at the first page that does not come. What it fetches is not told as new. */
  async #fetchOlder(until: Until): Promise<void> {
    while (olderLogOf(this.#state) && !showsCoverLog(this.#state)) {
      const had = this.#state.context.olderCount;
      this.#table.send({ type: 'askOlder' });
      await until((state) => olderLogOf(state) !== 'loading' || showsCoverLog(state));
      const { log, olderCount } = this.#state.context;
      this.#told &&= [...log.slice(0, Math.max(0, olderCount - had)), ...this.#told];
      if (olderLogOf(this.#state) !== 'idle') return;
    }
  }

  #print(entries: readonly EventObject[]): Promise<void> {
    return print(sentencesOf(this.#game, latestUpdate(this.#state.context), entries, language));
  }
}

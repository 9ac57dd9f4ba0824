import { generateRequestDetails } from 'web-push';
import { DAY_MS, SECOND_MS } from '../../../machines/core/units.ts';
import { memberKeys } from '../../../machines/room/room.ts';
import { tableRoutes } from '../../online/routes.ts';
import { GRACE_MS } from '../limits.ts';
import { errorFields, type Log } from '../log.ts';
import type { Database } from '../store/database.ts';
import type { SharedTable } from '../table/SharedTable.ts';
import type { TableState } from '../table/state.ts';
import { headingFor, newsFor, type News } from './news.ts';
import { isPushService } from './services.ts';
import { Subscriptions, type Subscription } from './Subscriptions.ts';

/** How long a service keeps a message for a phone that is off. */
const KEPT_SECONDS = (7 * DAY_MS) / SECOND_MS;
const TIMEOUT_MS = 10_000;
/** With these a service says that the browser has unsubscribed. */
const GONE = new Set([404, 410]);

/** Tells those who have asked for it what waits for them: once, and not while they look. */
export class Push {
  readonly subscriptions: Subscriptions;
  readonly #log: Log;
  readonly #standIn: string | undefined;
  readonly #planned = new Map<SharedTable, NodeJS.Timeout>();
  readonly #sending = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(database: Database, log: Log, standIn?: string) {
    this.subscriptions = new Subscriptions(database);
    this.#log = log;
    this.#standIn = standIn;
  }

  reaches(endpoint: string): boolean {
    return isPushService(endpoint, this.#standIn);
  }

  /** It waits a moment, since somebody may only be reloading, or on their way to the next table. */
  consider(table: SharedTable): void {
    if (this.#isClosed || this.#planned.has(table) || notLookingAt(table).length === 0) return;
    const timer = setTimeout(() => {
      this.#planned.delete(table);
      const sending = this.#tellAll(table)
        .catch((error: unknown) => this.#warn(table.id, errorFields(error)))
        .finally(() => this.#sending.delete(sending));
      this.#sending.add(sending);
    }, GRACE_MS);
    this.#planned.set(table, timer);
  }

  /** A player who looks away has seen the current news, so it is not pushed. */
  async noteSeen(state: TableState, key: string): Promise<void> {
    if ((await this.subscriptions.at(state.evening.code)).has(key)) await this.#take(state, key);
  }

  /** Waits for the messages that are already marked as sent. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of this.#planned.values()) clearTimeout(timer);
    await Promise.all(this.#sending);
  }

  /** The most pressing of what has not been told. All of it then counts as told. */
  async #take(state: TableState, key: string): Promise<News | undefined> {
    let first: News | undefined;
    for (const news of newsFor(state, key))
      if (await this.subscriptions.markTold(state.id, key, news.id)) first ??= news;
    return first;
  }

  async #tellAll(table: SharedTable): Promise<void> {
    const { state } = table;
    const keys = notLookingAt(table);
    if (!state || keys.length === 0) return;
    const subscribed = await this.subscriptions.at(state.evening.code);
    const tell = async (key: string): Promise<void> => {
      const browsers = subscribed.get(key)?.filter(({ endpoint }) => this.reaches(endpoint)) ?? [];
      const news = browsers.length > 0 && (await this.#take(state, key));
      if (news) await Promise.all(browsers.map((to) => this.#send(state, key, to, news)));
    };
    await Promise.all(keys.map(tell));
  }

  async #send(state: TableState, key: string, to: Subscription, news: News): Promise<void> {
    const { code } = state.evening;
    const message = {
      title: headingFor(state, key, to.language),
      body: news.text(to.language),
      route: tableRoutes.invitation(code),
    };
    const vapidDetails = { subject: to.contact, ...(await this.subscriptions.serverKeys()) };
    const { headers, body } = generateRequestDetails(to, JSON.stringify(message), {
      vapidDetails,
      TTL: KEPT_SECONDS,
    });
    const {
      ok,
      status,
      body: reply,
    } = await fetch(to.endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await reply?.cancel();
    if (GONE.has(status)) await this.subscriptions.remove(code, key, to.endpoint);
    else if (!ok) this.#warn(state.id, { status });
  }

  #warn(table: string, cause: object): void {
    this.#log.warn({ table, ...cause }, 'push message not sent');
  }
}

/** The keys that do not look at a table which is still in use. */
function notLookingAt({ state, looking }: SharedTable): string[] {
  if (!state || state.room.context.next !== null) return [];
  const away = memberKeys(state.room.context).filter((key) => !looking.has(key));
  return [...new Set(away)];
}

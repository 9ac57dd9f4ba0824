import { generateVAPIDKeys, type PushSubscription, type VapidKeys } from 'web-push';
import type { Language } from '../../../machines/core/language.ts';
import { required } from '../../../machines/core/result.ts';
import { MAX_SUBSCRIPTIONS } from '../limits.ts';
import type { Database } from '../store/database.ts';

/** One browser that wants to be told, for one token and all the tables of its evening. */
export interface Subscription extends PushSubscription {
  readonly language: Language;
  /** Whom a push service may turn to about the sender. */
  readonly contact: string;
}

const READ_KEYS = "SELECT body FROM spieltisch_secrets WHERE name = 'push'";
const WRITE_KEYS = "INSERT INTO spieltisch_secrets VALUES ('push', $1) ON CONFLICT DO NOTHING";

const READ = 'SELECT device, body FROM spieltisch_subscriptions WHERE table_id = $1';

const ADD = `
  INSERT INTO spieltisch_subscriptions (table_id, device, endpoint, written_at, body)
  VALUES ($1, $2, $3, $4, $5)
  ON CONFLICT (table_id, device, endpoint)
  DO UPDATE SET written_at = excluded.written_at, body = excluded.body`;

const KEEP_NEWEST = `
  DELETE FROM spieltisch_subscriptions WHERE table_id = $1 AND device = $2 AND endpoint NOT IN (
    SELECT endpoint FROM spieltisch_subscriptions WHERE table_id = $1 AND device = $2
    ORDER BY written_at DESC LIMIT ${MAX_SUBSCRIPTIONS}
  )`;

const REMOVE =
  'DELETE FROM spieltisch_subscriptions WHERE table_id = $1 AND device = $2 AND endpoint = $3';

const MARK_TOLD = 'INSERT INTO spieltisch_told VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';

/** What the database holds for push messages. */
export class Subscriptions {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Made when they are first wanted. Of two servers that make some, one's are kept. */
  async serverKeys(): Promise<VapidKeys> {
    let [row] = await this.#database.read(READ_KEYS);
    if (!row) {
      await this.#database.write(WRITE_KEYS, [JSON.stringify(generateVAPIDKeys())]);
      [row] = await this.#database.read(READ_KEYS);
    }
    return JSON.parse(String(required(row, 'the keys').body));
  }

  /** By the key of their token. */
  async at(evening: string): Promise<Map<string, Subscription[]>> {
    const found = new Map<string, Subscription[]>();
    for (const { device, body } of await this.#database.read(READ, [evening]))
      found.set(String(device), [...(found.get(String(device)) ?? []), JSON.parse(String(body))]);
    return found;
  }

  async add(evening: string, key: string, subscription: Subscription): Promise<void> {
    const body = JSON.stringify(subscription);
    await this.#database.write(ADD, [evening, key, subscription.endpoint, Date.now(), body]);
    await this.#database.write(KEEP_NEWEST, [evening, key]);
  }

  async remove(evening: string, key: string, endpoint: string): Promise<void> {
    await this.#database.write(REMOVE, [evening, key, endpoint]);
  }

  /** True only the first time, whichever server asks. */
  async markTold(table: string, key: string, news: string): Promise<boolean> {
    return (await this.#database.write(MARK_TOLD, [table, key, news])) === 1;
  }
}

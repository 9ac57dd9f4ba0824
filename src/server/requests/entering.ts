import * as v from 'valibot';
import { memberKeys } from '../../../machines/room/room.ts';
import { newToken, readTableId, TOKEN_PATTERN } from '../../online/ids.ts';
import type { Client } from '../Client.ts';
import { MAX_PEOPLE } from '../limits.ts';
import { keyOf, newNameSchema, newTable } from '../newTable.ts';
import { isFailedLookUp, refusal, tooFast } from '../refusals.ts';
import type { Decision } from '../table/decision.ts';
import type { SharedTable } from '../table/SharedTable.ts';
import type { TableState } from '../table/state.ts';
import { optionalFlag, plainObject, request, TABLE_TERMS } from './request.ts';

// Creating, joining and attending a table.

interface Search {
  readonly table: string;
  readonly key: string | null;
  /** Whether the evening's game that is on now is meant. */
  readonly latest: boolean;
}

/** An address that has guessed too often learns nothing more, but its players keep their seats. */
async function lookUp<Reply>(
  { shared: { limits, tables, store }, address }: Client,
  { table, key, latest }: Search,
  enter: (table: SharedTable) => Promise<Reply>,
): Promise<Reply> {
  const named = readTableId(table);
  if (named === null) throw refusal('noSuchTable');
  const barredMs = key === null ? await limits.waitFor('failedLookUps', address) : 0;
  if (barredMs > 0) throw tooFast(barredMs);
  const id = latest ? await store.latestTable(named) : named;
  return enter(tables.open(id)).catch(async (error: unknown) => {
    if (isFailedLookUp(error)) await limits.spend('failedLookUps', address);
    throw error;
  });
}

/** A token is valid at all tables of its evening, also at those from before it came. */
async function isValidKey(client: Client, { id, room }: TableState, key: string): Promise<boolean> {
  const { context } = room;
  if (key === context.creator || memberKeys(context).includes(key)) return true;
  if (context.next === null) return false;
  const { tables, store } = client.shared;
  const latest = await store.latestTable(id);
  if (latest === id) return false;
  return tables
    .open(latest)
    .ask(async ({ state }) => ({ answer: await isValidKey(client, state, key) }));
}

function admit({ room, evening }: TableState, key: string, name: string, waits: boolean): Decision {
  const seating = { type: 'join', key, name } as const;
  const waiting = { type: 'joinLate', key, name } as const;
  if (room.can(seating)) return { record: seating, answer: {} };
  // The answer to an earlier try with this token may have been lost.
  if (memberKeys(room.context).includes(key)) return { answer: {} };
  if (room.matches('cancelled')) throw refusal('noSuchTable');
  if (!waits || evening.people.length >= MAX_PEOPLE) throw refusal('tableFull');
  // The next game has begun just now.
  if (!room.can(waiting)) throw refusal('unavailable');
  return { record: waiting, answer: {} };
}

export const create = request(
  { game: v.string(), setup: plainObject, ...TABLE_TERMS },
  async ({ shared, address }, wishes) => {
    const token = newToken();
    const table = await newTable(wishes, keyOf(token));
    await shared.limits.spend('newTables', address);
    return { table: await shared.tables.create(table), token };
  },
);

export const join = request(
  {
    table: v.string(),
    name: newNameSchema,
    ownToken: v.nullish(v.pipe(v.string(), v.regex(TOKEN_PATTERN))),
    wait: optionalFlag,
  },
  async (client, { table, name, ownToken, wait }) => {
    const token = ownToken ?? newToken();
    await lookUp(client, { table, key: null, latest: wait }, (found) =>
      found.ask(({ state }) => admit(state, keyOf(token), name, wait)),
    );
    return { token };
  },
);

/** It is answered by the table's first status, and so returns nothing. */
export const attend = request(
  {
    table: v.string(),
    token: v.nullish(v.string()),
    screen: optionalFlag,
    latest: optionalFlag,
    glance: optionalFlag,
    away: optionalFlag,
  },
  async (client, { table: id, token, screen, latest, glance, away }, acknowledge) => {
    const key = typeof token === 'string' ? keyOf(token) : null;
    const attendee = client.attendee(key, screen, acknowledge);
    if (glance || away) attendee.attention = glance ? 'glance' : 'away';
    await lookUp(client, { table: id, key, latest }, async (table) => {
      await table.attend(attendee, async ({ state }) => {
        if (!client.isConnected) throw refusal('unavailable');
        if (key !== null && !(await isValidKey(client, state, key))) throw refusal('wrongToken');
        return { answer: {} };
      });
      client.moveTo({ table, attendee });
    });
    return undefined;
  },
);

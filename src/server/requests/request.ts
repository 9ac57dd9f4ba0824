import * as v from 'valibot';
import { isRecord, readFields, wholeBetween } from '../../../machines/core/schema.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { comesTooLate, seatsOf, type Action, type Answering } from '../../../machines/room/room.ts';
import { WAIT_SECONDS } from '../../online/protocol.ts';
import type { Client, Handler, AtTable } from '../Client.ts';
import { badRequest, refusal } from '../refusals.ts';
import type { Decide, Decision } from '../table/decision.ts';
import type { Situation } from '../table/situation.ts';
import type { TableState } from '../table/state.ts';

// What all requests have in common. A refusal is thrown, before anything is changed.

export function request<const Entries extends v.ObjectEntries, Reply>(
  entries: Entries,
  handle: Handler<v.InferOutput<v.LooseObjectSchema<Entries, undefined>>, Reply>,
): Handler<object, Reply> {
  const schema = v.looseObject(entries);
  return (client, payload, acknowledge) => {
    const fields = readFields(schema, payload);
    if (!fields.ok) throw badRequest(fields.problem);
    return handle(client, fields.value, acknowledge);
  };
}

/** Other programs write null for a field that they leave out. */
export function optional<Value>(
  schema: v.GenericSchema<unknown, Value>,
): v.OptionalSchema<v.GenericSchema<unknown, Value | undefined>, undefined> {
  const orNothing = v.transform((given: Value | null) => given ?? undefined);
  return v.optional(v.pipe(v.nullable(schema), orNothing));
}

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const optionalFlag = v.nullish(v.boolean(), false);
export const plainObject = v.custom<object>(isRecord, 'object');
export const TABLE_TERMS = {
  hints: optional(v.boolean()),
  waitSeconds: optional(wholeBetween(WAIT_SECONDS.least, WAIT_SECONDS.most)),
};

export function tableOf({ atTable }: Client): AtTable {
  if (!atTable) throw refusal('notAttending');
  return atTable;
}

export function currentState(client: Client): Promise<TableState> {
  return tableOf(client).table.ask(({ state }) => ({ answer: state }));
}

export function ownKey(client: Client): string {
  const { key } = tableOf(client).attendee;
  if (key === null) throw refusal('notSeated');
  return key;
}

interface Sender {
  readonly key: string;
  readonly seats: readonly Seat[];
}

type DecideFor<Reply> = (table: Situation, sender: Sender) => ReturnType<Decide<Reply>>;

/** The creator belongs to a table even with no seat at it, and so does a latecomer. */
export function asMember<Reply>(client: Client, decide: DecideFor<Reply>): Promise<Reply> {
  const { table, attendee } = tableOf(client);
  const key = ownKey(client);
  return table.ask((situation) => {
    if (!attendee.isAttending) throw refusal('unavailable');
    return decide(situation, { key, seats: seatsOf(situation.state.room.context, key) });
  });
}

/** An answer to a question that has ended is refused as that, whatever else is wrong with it. */
export function asPerson<Reply>(
  client: Client,
  answering: Answering,
  decide: DecideFor<Reply>,
): Promise<Reply> {
  return asMember(client, (table, sender) => {
    const { room, match, evening } = table.state;
    if (comesTooLate(room.context, answering)) throw refusal('questionOver');
    if (!evening.people.some(({ key }) => key === sender.key)) throw refusal('notSeated');
    if (!match) throw refusal('notStarted');
    return decide(table, sender);
  });
}

export function asPlayer<Reply>(client: Client, decide: DecideFor<Reply>): Promise<Reply> {
  return asPerson(client, {}, (table, sender) => {
    if (sender.seats.length === 0) throw refusal('notSeated');
    return decide(table, sender);
  });
}

export function recordIfAllowed(
  { room }: TableState,
  record: Action,
  reason: 'cannotFree' | 'cannotFill' | 'notNow',
): Decision {
  if (!room.can(record)) throw refusal(reason);
  return { record, answer: {} };
}

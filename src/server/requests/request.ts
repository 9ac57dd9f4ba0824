import * as v from 'valibot';
import { readFields, wholeBetween } from '../../../machines/core/schema.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { comesTooLate, seatsOf, type Action, type Answering } from '../../../machines/room/room.ts';
import { WAIT_SECONDS } from '../../online/protocol.ts';
import type { Acknowledge, Client, Visit } from '../Client.ts';
import { badRequest, refusal } from '../refusals.ts';
import type { Decide, Decision } from '../table/decision.ts';
import type { TableState } from '../table/state.ts';
import type { Surroundings } from '../table/status.ts';

// What all requests have in common. A refusal is thrown, before anything is changed.

export type Handler<Fields, Reply> = (
  client: Client,
  fields: Fields,
  acknowledge?: Acknowledge,
) => Promise<Reply>;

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
export function omissible<Value>(
  schema: v.GenericSchema<unknown, Value>,
): v.OptionalSchema<v.GenericSchema<unknown, Value | undefined>, undefined> {
  const orNothing = v.transform((given: Value | null) => given ?? undefined);
  return v.optional(v.pipe(v.nullable(schema), orNothing));
}

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const flag = v.nullish(v.boolean(), false);
export const plainObject = v.custom<object>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'object',
);
export const TABLE_TERMS = {
  hints: omissible(v.boolean()),
  waitSeconds: omissible(wholeBetween(WAIT_SECONDS.least, WAIT_SECONDS.most)),
};

export function visitOf({ visit }: Client): Visit {
  if (!visit) throw refusal('notAttending');
  return visit;
}

export function currentState(client: Client): Promise<TableState> {
  return visitOf(client).table.ask(({ state }) => ({ answer: state }));
}

export function ownKey(client: Client): string {
  const { key } = visitOf(client).attendee;
  if (key === null) throw refusal('notSeated');
  return key;
}

interface Member {
  readonly key: string;
  readonly seats: readonly Seat[];
}

type MembersDecision<Reply> = (table: Surroundings, member: Member) => ReturnType<Decide<Reply>>;

/** The creator belongs to a table even with no seat at it, and so does a latecomer. */
export function asMember<Reply>(client: Client, decide: MembersDecision<Reply>): Promise<Reply> {
  const { table, attendee } = visitOf(client);
  const key = ownKey(client);
  return table.ask(({ state }) => {
    if (!attendee.isAttending) throw refusal('unavailable');
    return decide(table.surroundings(), { key, seats: seatsOf(state.room.context, key) });
  });
}

/** An answer to a question that has ended is refused as that, whatever else is wrong with it. */
export function asPerson<Reply>(
  client: Client,
  answering: Answering,
  decide: MembersDecision<Reply>,
): Promise<Reply> {
  return asMember(client, (table, member) => {
    const { room, match, evening } = table.state;
    if (comesTooLate(room.context, answering)) throw refusal('questionOver');
    if (!evening.people.some(({ key }) => key === member.key)) throw refusal('notSeated');
    if (!match) throw refusal('notStarted');
    return decide(table, member);
  });
}

export function asPlayer<Reply>(client: Client, decide: MembersDecision<Reply>): Promise<Reply> {
  return asPerson(client, {}, (table, member) => {
    if (member.seats.length === 0) throw refusal('notSeated');
    return decide(table, member);
  });
}

export function act(
  { room }: TableState,
  record: Action,
  reason: 'cannotFree' | 'cannotFill' | 'notNow',
): Decision {
  if (!room.can(record)) throw refusal(reason);
  return { record, answer: {} };
}

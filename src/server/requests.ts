import * as v from 'valibot';
import type { Seat } from '../../machines/core/game.ts';
import { isOver } from '../../machines/core/moment.ts';
import { moveFor } from '../../machines/core/policy.ts';
import { present } from '../../machines/core/result.ts';
import { choice, LEVELS, readFields } from '../../machines/core/schema.ts';
import {
  comesTooLate,
  PROPOSALS,
  seatsOf,
  type Action,
  type Answering,
} from '../../machines/room/room.ts';
import { newToken, readTableId, TOKEN_PATTERN } from '../online/ids.ts';
import type { Answer, RequestName } from '../online/protocol.ts';
import { playerWords } from '../text/messages/players.ts';
import type { Acknowledge, Client, Visit } from './Client.ts';
import { keyOf, newNameSchema, newTable, rematchTable } from './newTable.ts';
import type { NewTable } from './records.ts';
import { badRequest, hostRefusal, isFailedLookUp, refusal, tooFast } from './refusals.ts';
import { absentKeys, agree, askFor } from './table/consent.ts';
import type { Decision, Situation } from './table/decision.ts';
import { logPage, saveOf } from './table/history.ts';
import type { SharedTable } from './table/SharedTable.ts';
import { makeFor, playFor } from './table/moves.ts';
import { matchAt, type TableState } from './table/state.ts';

// What each request asks its table to decide. A refusal is thrown, before anything is changed.

type Handler<Fields, Reply> = (
  client: Client,
  fields: Fields,
  acknowledge?: Acknowledge,
) => Promise<Reply>;

function request<const Entries extends v.ObjectEntries, Reply>(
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

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const questionNumber = v.optional(
  v.pipe(
    v.nullable(count),
    v.transform((given) => given ?? undefined),
  ),
);
const plainObject = v.custom<object>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'object',
);

async function create({ shared, address }: Client, table: NewTable): Promise<string> {
  const waitMs = await shared.limits.count('newTables', address);
  if (waitMs > 0) throw tooFast(waitMs);
  return shared.tables.create(table);
}

/** An address that has guessed too often learns nothing more, but its players keep their seats. */
async function lookUp<Reply>(
  { shared: { limits, tables }, address }: Client,
  text: string,
  key: string | null,
  enter: (table: SharedTable) => Promise<Reply>,
): Promise<Reply> {
  const id = readTableId(text);
  if (id === null) throw refusal('noSuchTable');
  const barredMs = key === null ? await limits.waitFor('failedLookUps', address) : 0;
  if (barredMs > 0) throw tooFast(barredMs);
  return enter(tables.open(id)).catch(async (error: unknown) => {
    const waitMs = isFailedLookUp(error) ? await limits.count('failedLookUps', address) : 0;
    throw waitMs > 0 ? tooFast(waitMs) : error;
  });
}

function visitOf({ visit }: Client): Visit {
  if (!visit) throw refusal('notAttending');
  return visit;
}

function currentState(client: Client): Promise<TableState> {
  return visitOf(client).table.ask(({ state }) => ({ answer: state }));
}

interface Member {
  readonly key: string;
  readonly seats: readonly Seat[];
}

type MembersDecision<Reply> = (situation: Situation, member: Member) => Decision<Reply>;

/** The creator belongs to a table even with no seat at it. */
function asMember<Reply>(client: Client, decide: MembersDecision<Reply>): Promise<Reply> {
  const { table, attendee } = visitOf(client);
  const { key } = attendee;
  if (key === null) throw refusal('notSeated');
  return table.ask((situation) => {
    if (!attendee.isAttending) throw refusal('unavailable');
    return decide(situation, { key, seats: seatsOf(situation.state.room.context, key) });
  });
}

function asCreator(
  client: Client,
  decide: (state: TableState, key: string) => Decision,
): Promise<object> {
  return asMember(client, ({ state }, { key }) => {
    if (key !== state.created.creator) throw refusal('notCreator');
    return decide(state, key);
  });
}

/** An answer to a question that has ended is refused as that, whatever else is wrong with it. */
function asPlayer<Reply>(
  client: Client,
  answering: Answering,
  decide: MembersDecision<Reply>,
): Promise<Reply> {
  return asMember(client, (situation, member) => {
    const { room, match } = situation.state;
    if (comesTooLate(room.context, answering)) throw refusal('questionOver');
    if (member.seats.length === 0) throw refusal('notSeated');
    if (!match) throw refusal('notStarted');
    return decide(situation, member);
  });
}

function act(
  { room }: TableState,
  record: Action,
  reason: 'cannotFree' | 'cannotFill' | 'notNow',
): Decision {
  if (!room.can(record)) throw refusal(reason);
  return { record, answer: {} };
}

/** The last yes to a rematch makes the next table, and then says so at this one. */
async function propose(
  client: Client,
  fields: Answering & Pick<Extract<Action, { type: 'propose' }>, 'what'>,
): Promise<object> {
  const { what, question } = fields;
  const { rematch } = await asPlayer<{ rematch?: NewTable }>(
    client,
    fields,
    (situation, { key }) => {
      const { game, created, room, match } = situation.state;
      const decision = agree(situation, { type: 'propose', what, key, question });
      return (
        decision ?? {
          answer: { rematch: rematchTable(game, created, room.context, present(match, 'a match')) },
        }
      );
    },
  );
  if (!rematch) return {};
  const next = await create(client, rematch);
  return asPlayer(client, fields, (situation, { key }) => {
    const excused = absentKeys(situation);
    return act(situation.state, { type: 'continue', key, next, excused, question }, 'notNow');
  });
}

/** `attend` is answered by the table's first status, and so returns nothing. */
export const REQUESTS: {
  [Name in RequestName]: Handler<object, Name extends 'attend' ? undefined : Answer<Name>>;
} = {
  create: request(
    { game: v.string(), setup: plainObject, hints: v.nullish(v.boolean(), false) },
    async (client, wishes) => {
      const token = newToken();
      return { table: await create(client, await newTable(wishes, keyOf(token))), token };
    },
  ),

  join: request(
    {
      table: v.string(),
      name: newNameSchema,
      ownToken: v.nullish(v.pipe(v.string(), v.regex(TOKEN_PATTERN))),
    },
    (client, { table: id, name, ownToken }) => {
      const answer = { token: ownToken ?? newToken() };
      const record = { type: 'join', key: keyOf(answer.token), name } as const;
      return lookUp(client, id, null, (table) =>
        table.ask(({ state: { room } }) => {
          if (room.can(record)) return { record, answer };
          // The answer to an earlier try with this token may have been lost.
          if (seatsOf(room.context, record.key).length > 0) return { answer };
          throw refusal(room.matches('cancelled') ? 'noSuchTable' : 'tableFull');
        }),
      );
    },
  ),

  attend: request(
    { table: v.string(), token: v.nullish(v.string()), screen: v.nullish(v.boolean(), false) },
    async (client, { table: id, token, screen }, acknowledge) => {
      const key = typeof token === 'string' ? keyOf(token) : null;
      const attendee = client.attendee(key, screen, acknowledge);
      const check = ({ state: { room } }: Situation): Decision => {
        if (!client.isConnected) throw refusal('unavailable');
        const isKnown = key === room.context.creator || seatsOf(room.context, key).length > 0;
        if (key !== null && !isKnown) throw refusal('wrongToken');
        return { answer: {} };
      };
      await lookUp(client, id, key, async (table) => {
        await table.attend(attendee, check);
        client.begin({ table, attendee });
      });
      return undefined;
    },
  ),

  play: request({ move: v.string(), version: count }, (client, { move, version }) => {
    const play = { move, version, receivedAt: Date.now(), lagMs: client.lagMs };
    return asPlayer(client, {}, (situation, { seats }) => playFor(situation, seats, play));
  }),

  save: request({}, async (client) => {
    const state = await currentState(client);
    if (!state.match || !isOver(state.match)) throw hostRefusal({ type: 'notOver' });
    return { save: await saveOf(state, client.shared.store) };
  }),

  log: request({ before: count }, async (client, { before }) => {
    const { attendee } = visitOf(client);
    const state = await currentState(client);
    if (!attendee.isAttending) throw refusal('unavailable');
    if (!state.match) throw refusal('notStarted');
    if (before > state.match.version) throw hostRefusal({ type: 'stale' });
    return logPage(state, client.shared.store, before, attendee.readersIn(state.match));
  }),

  free: request({ seat: count }, (client, { seat }) =>
    asCreator(client, (state, key) => act(state, { type: 'free', key, seat }, 'cannotFree')),
  ),

  fill: request({ seat: count, level: v.string() }, (client, { seat, level }) =>
    asCreator(client, (state, key) => {
      const bot = readFields(choice(state.game.levels ?? LEVELS), level, 'level');
      if (!bot.ok) throw badRequest(bot.problem);
      const others = state.room.context.places.filter(({ player }) => player?.bot).length;
      const name = playerWords[client.language].computer + (others > 0 ? ` ${others + 1}` : '');
      return act(
        state,
        { type: 'fill', key, seat, player: { name, bot: bot.value } },
        'cannotFill',
      );
    }),
  ),

  leave: request({}, (client) =>
    asMember(client, ({ state, hasScreens }, { key, seats }) => {
      if (!state.match) return act(state, { type: 'leave', key }, 'notNow');
      if (seats.length === 0) throw refusal('notSeated');
      const move = moveFor(state.game, 'givingUp');
      return { ...makeFor(matchAt(state, Date.now()), seats, move, hasScreens), answer: {} };
    }),
  ),

  propose: request(
    { what: choice(PROPOSALS), move: v.nullish(v.string()), question: questionNumber },
    (client, { what, move, question }) =>
      what === 'move' && typeof move === 'string'
        ? asPlayer(client, { question }, (situation, { key }) => askFor(situation, key, move))
        : propose(client, { what, question }),
  ),

  decline: request({ question: questionNumber }, (client, { question }) =>
    asPlayer(client, { question }, ({ state }, { key }) =>
      act(state, { type: 'decline', key, question }, 'notNow'),
    ),
  ),

  cover: request({ covered: v.boolean() }, async (client, { covered }) => {
    // It concerns this connection alone, so it waits neither for the table nor for the database.
    const { table, attendee } = visitOf(client);
    if (!table.state || !attendee.isAttending) throw refusal('unavailable');
    if (seatsOf(table.state.room.context, attendee.key).length === 0) throw refusal('notSeated');
    if (!table.state.match) throw refusal('notStarted');
    attendee.cover(table.surroundings(), covered);
    return {};
  }),
};

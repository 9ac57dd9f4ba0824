import * as v from 'valibot';
import type { Seat } from '../../machines/core/game.ts';
import { entriesFor } from '../../machines/core/log.ts';
import { playedSince, toSave } from '../../machines/core/match.ts';
import { isOver } from '../../machines/core/moment.ts';
import { present, type Result } from '../../machines/core/result.ts';
import { choice, LEVELS, nameSchema, readFields } from '../../machines/core/schema.ts';
import type { RequestProblem } from '../../machines/host/protocol.ts';
import {
  comesTooLate,
  hasAskedEnough,
  isLastToAgree,
  PROPOSALS,
  seatsOf,
  type Action,
  type Answering,
  type Proposal,
} from '../../machines/room/room.ts';
import { newToken, TOKEN_PATTERN } from '../online/ids.ts';
import type { Answer, RequestName } from '../online/protocol.ts';
import { playerWords } from '../text/messages/players.ts';
import { foundRematch, foundTable, keyOf } from './founding.ts';
import type { LiveGame } from './LiveGame.ts';
import type { OpenTable } from './OpenTable.ts';
import { badRequest, hostRefusal, refusal, Refusal } from './refusals.ts';
import type { Session } from './Session.ts';
import { excusedAt, forfeitersAt, proposable, proposalOf } from './status.ts';

// What each request does. A refusal is thrown, before anything is changed.

type Handler<Reply> = (session: Session, payload: object) => Promise<Reply>;

function request<const Entries extends v.ObjectEntries, Reply>(
  entries: Entries,
  handle: (
    session: Session,
    fields: v.InferOutput<v.LooseObjectSchema<Entries, undefined>>,
  ) => Promise<Reply>,
): Handler<Reply> {
  const schema = v.looseObject(entries);
  return (session, payload) => {
    const fields = readFields(schema, payload);
    if (!fields.ok) throw badRequest(fields.problem);
    return handle(session, fields.value);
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

interface Member {
  readonly table: OpenTable;
  readonly key: string;
  readonly seats: readonly Seat[];
}

/** The creator belongs to a table even with no seat at it. */
function memberOf({ visit }: Session): Member {
  if (!visit) throw refusal('notAttending');
  const { table, attendee } = visit;
  const { key } = attendee.client;
  if (key === null) throw refusal('notSeated');
  return { table, key, seats: seatsOf(table.room.context, key) };
}

function creatorOf(session: Session): Member {
  const member = memberOf(session);
  if (member.key !== member.table.founding.creator) throw refusal('notCreator');
  return member;
}

function playerOf(session: Session): Member & { readonly game: LiveGame } {
  const member = memberOf(session);
  const { game } = member.table;
  if (member.seats.length === 0) throw refusal('notSeated');
  if (!game) throw refusal('notStarted');
  return { ...member, game };
}

/** A move that lost its place to another server's was not stored either, but is only stale. */
async function versionAfter(
  table: OpenTable,
  move: () => Promise<Result<number, RequestProblem>>,
): Promise<number> {
  const before = table.room.context.version;
  const outcome = await move();
  if (outcome.ok) return outcome.value;
  const isOvertaken = outcome.problem.type === 'notStored' && table.room.context.version > before;
  throw hostRefusal(isOvertaken ? { type: 'stale' } : outcome.problem, table.rules);
}

async function act(
  table: OpenTable,
  action: Action,
  reason: 'cannotFree' | 'cannotFill' | 'notNow',
): Promise<object> {
  await table.journal.catchUp();
  if (!(await table.act(action))) throw refusal(reason);
  return {};
}

/** Does what an answer asks for. If its question ends first, even on the way, that is the refusal. */
async function answering(
  session: Session,
  answer: Answering,
  carryOut: () => Promise<object>,
): Promise<object> {
  const { table } = memberOf(session);
  await table.journal.catchUp();
  const isTooLate = (): boolean => comesTooLate(table.room.context, answer);
  if (isTooLate()) throw refusal('questionOver');
  return carryOut().catch((error: unknown) => {
    throw error instanceof Refusal && isTooLate() ? refusal('questionOver') : error;
  });
}

/** Asks the others for their consent to a move. */
async function askFor(session: Session, text: string): Promise<object> {
  const { table, key, seats, game } = playerOf(session);
  const { version } = game.match;
  const move = game.readAsked(seats, text);
  if (!move.ok) throw hostRefusal(move.problem, table.rules);
  const action = { type: 'propose', what: 'move', key, move: move.value } as const;
  const isAllowed = (): boolean =>
    table.room.context.version === version &&
    !isLastToAgree(table.room.context, key, forfeitersAt(table)) &&
    table.room.can(action);
  if (await table.journal.write(action, isAllowed)) return {};
  if (hasAskedEnough(table.room.context, key)) throw hostRefusal({ type: 'askedTooOften' });
  throw refusal('notNow');
}

/** The last yes carries a proposal out. */
async function propose(session: Session, what: Proposal, { question }: Answering): Promise<object> {
  const { table, key, seats, game } = playerOf(session);
  if (proposable(table, key) !== what) throw refusal('notNow');
  const excused = what === 'rematch' ? excusedAt(table) : forfeitersAt(table);
  const isLast = (): boolean => isLastToAgree(table.room.context, key, excused);
  if (what !== 'rematch' && isLast()) {
    const asked = proposalOf(table.room);
    await versionAfter(table, () =>
      game.makeAgreed(asked?.seats ?? seats, table.room.context.move, asked?.question),
    );
    return {};
  }
  // If two say yes at once, only the order of their records shows which of them is the last.
  const action = { type: 'propose', what, key, question } as const;
  if (await table.journal.write(action, () => table.room.can(action) && !isLast())) return {};
  if (what !== 'rematch' || !isLast()) throw refusal('notNow');
  const next = await session.create(
    foundRematch(table.rules, table.founding, table.room.context, game.match),
  );
  return act(table, { type: 'continue', key, next, excused, question }, 'notNow');
}

/** `attend` is answered by the table's first status, and so returns nothing. */
export const REQUESTS: {
  [Name in RequestName]: Handler<Name extends 'attend' ? undefined : Answer<Name>>;
} = {
  create: request(
    { game: v.string(), setup: plainObject, hints: v.nullish(v.boolean(), false) },
    async (session, payload) => {
      const token = newToken();
      const founding = await foundTable(payload, keyOf(token));
      return { table: await session.create(founding), token };
    },
  ),

  join: request(
    {
      table: v.string(),
      name: nameSchema,
      ownToken: v.nullish(v.pipe(v.string(), v.regex(TOKEN_PATTERN))),
    },
    async (session, { table: id, name, ownToken }) => {
      const table = await session.lookUp(id, null);
      const token = ownToken ?? newToken();
      const key = keyOf(token);
      await table.act({ type: 'join', key, name });
      // Also where the answer to an earlier try with this token was lost.
      if (seatsOf(table.room.context, key).length > 0) return { token };
      throw refusal(table.room.matches('cancelled') ? 'noSuchTable' : 'tableFull');
    },
  ),

  attend: request(
    { table: v.string(), token: v.nullish(v.string()), screen: v.nullish(v.boolean(), false) },
    async (session, { table: id, token, screen }) => {
      const key = typeof token === 'string' ? keyOf(token) : null;
      await session.attend(await session.lookUp(id, key), key, screen);
      return undefined;
    },
  ),

  play: request({ move: v.string(), version: count }, async (session, { move, version }) => {
    const { table } = memberOf(session);
    if (!table.game || version > table.room.context.version) await table.journal.catchUp();
    const { game, seats } = playerOf(session);
    const { lagMs } = session;
    return { version: await versionAfter(table, () => game.play(seats, { move, version, lagMs })) };
  }),

  save: request({}, async ({ visit }) => {
    if (!visit) throw refusal('notAttending');
    await visit.table.journal.catchUp();
    const { game, movedAt = Date.now() } = visit.table;
    if (!game || !isOver(game.match)) throw hostRefusal({ type: 'notOver' });
    return { save: { ...toSave(game.match), date: new Date(movedAt).toISOString() } };
  }),

  log: request({ before: count }, async ({ visit }, { before }) => {
    const match = visit?.table.game?.match;
    const viewer = visit?.attendee.sight?.frame.viewer;
    if (!match) throw refusal('notStarted');
    const seats = typeof viewer === 'number' ? [viewer] : [];
    const readers = isOver(match) ? 'omniscient' : seats;
    const since = Math.max(0, before - 500);
    const moves = playedSince(match, since).slice(0, before - since);
    const logged = [...(since === 0 ? match.opening : []), ...moves.flatMap((move) => move.logged)];
    return { entries: entriesFor(readers, logged), since };
  }),

  free: request({ seat: count }, (session, { seat }) => {
    const { table, key } = creatorOf(session);
    return act(table, { type: 'free', key, seat }, 'cannotFree');
  }),

  fill: request({ seat: count, level: v.string() }, (session, { seat, level }) => {
    const { table, key } = creatorOf(session);
    const bot = readFields(choice(table.rules.levels ?? LEVELS), level, 'level');
    if (!bot.ok) throw badRequest(bot.problem);
    const others = table.room.context.places.filter(({ player }) => player?.bot).length;
    const name = playerWords[session.language].computer + (others > 0 ? ` ${others + 1}` : '');
    return act(table, { type: 'fill', key, seat, player: { name, bot: bot.value } }, 'cannotFill');
  }),

  leave: request({}, async (session) => {
    const { table, key } = memberOf(session);
    await table.journal.catchUp();
    if (await table.act({ type: 'leave', key })) return {};
    if (!table.game) throw refusal('notNow');
    const { game, seats } = playerOf(session);
    await versionAfter(table, () => game.giveUp(seats));
    return {};
  }),

  propose: request(
    { what: choice(PROPOSALS), move: v.nullish(v.string()), question: questionNumber },
    (session, { what, move, question }) =>
      answering(session, { question }, () =>
        what === 'move' && typeof move === 'string'
          ? askFor(session, move)
          : propose(session, what, { question }),
      ),
  ),

  decline: request({ question: questionNumber }, (session, { question }) =>
    answering(session, { question }, async () => {
      const { table, key } = playerOf(session);
      return act(table, { type: 'decline', key, question }, 'notNow');
    }),
  ),

  cover: request({ covered: v.boolean() }, async (session, { covered }) => {
    playerOf(session);
    present(session.visit, 'a visit').attendee.cover(covered);
    return {};
  }),
};

import * as v from 'valibot';
import { advance } from '../../../machines/core/run.ts';
import { choice, LEVELS, readFields } from '../../../machines/core/schema.ts';
import { playerWords } from '../../text/messages/players.ts';
import { explain } from '../../text/problems.ts';
import type { Client } from '../Client.ts';
import { readSharedSetup, seatedSetup } from '../newTable.ts';
import { badRequest, refusal, Refusal, tooFew } from '../refusals.ts';
import { startWithoutSilent } from '../table/ballot.ts';
import type { Decision } from '../table/decision.ts';
import { giveUpFor } from '../table/moves.ts';
import type { TableState } from '../table/state.ts';
import { recordIfAllowed, asMember, asPerson, count, request } from './request.ts';

// Who sits at a table, and who stops doing so.

function asCreator(
  client: Client,
  decide: (state: TableState, key: string) => Decision,
): Promise<object> {
  return asMember(client, ({ state }, { key }) => {
    if (key !== state.created.creator) throw refusal('notCreator');
    return decide(state, key);
  });
}

export const free = request({ seat: count }, (client, { seat }) =>
  asCreator(client, (state, key) =>
    recordIfAllowed(state, { type: 'free', key, seat }, 'cannotFree'),
  ),
);

export const fill = request({ seat: count, level: v.string() }, (client, { seat, level }) =>
  asCreator(client, (state, key) => {
    const bot = readFields(choice(state.game.levels ?? LEVELS), level, 'level');
    if (!bot.ok) throw badRequest(bot.problem);
    const others = state.room.context.places.filter(({ player }) => player?.bot).length;
    const name = playerWords[client.language].computer + (others > 0 ? ` ${others + 1}` : '');
    return recordIfAllowed(
      state,
      { type: 'fill', key, seat, player: { name, bot: bot.value } },
      'cannotFill',
    );
  }),
);

export const start = request({}, (client) =>
  asCreator(client, (state, key) => {
    const { game, created, room } = state;
    const record = { type: 'start', key } as const;
    const decision = recordIfAllowed(state, record, 'notNow');
    const setup = seatedSetup(created, advance(room, record).context);
    if (setup.players.length < game.players.min) throw tooFew(game.players.min);
    const read = readSharedSetup(game, setup);
    if (!read.ok) throw new Refusal('refused', (language) => explain(read.problem, language, game));
    return decision;
  }),
);

export const leave = request({}, (client) =>
  asMember(client, (table, { key, seats }) => {
    if (!table.state.match) return recordIfAllowed(table.state, { type: 'leave', key }, 'notNow');
    if (seats.length === 0) throw refusal('notSeated');
    return giveUpFor(table, seats);
  }),
);

export const dismiss = request({}, (client) =>
  asPerson(client, {}, async (table, { key }) => {
    const { absent, silence } = table.waits;
    if (absent && absent.dueAt <= Date.now()) return giveUpFor(table, absent.seats);
    if (!silence || silence.dueAt > Date.now()) throw refusal('nobodyIsGone');
    const decision = await startWithoutSilent(table, key);
    await client.shared.limits.spend('newTables', client.address);
    return decision;
  }),
);

import * as v from 'valibot';
import { isOver } from '../../../machines/core/moment.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import { hostRefusal, refusal } from '../refusals.ts';
import { logPage, saveOf } from '../table/history.ts';
import { playFor } from '../table/moves.ts';
import { asPlayer, count, currentState, request, tableOf } from './request.ts';

// A game's moves, and what a connection sees of them.

export const play = request({ move: v.string(), version: count }, (client, { move, version }) => {
  const made = { move, version, receivedAt: Date.now(), lagMs: client.lagMs };
  return asPlayer(client, (table, { seats }) => playFor(table, seats, made));
});

export const save = request({}, async (client) => {
  const state = await currentState(client);
  if (!state.match || !isOver(state.match)) throw hostRefusal({ type: 'notOver' });
  return { save: await saveOf(state, client.shared.store) };
});

export const log = request({ before: count }, async (client, { before }) => {
  const { attendee } = tableOf(client);
  const state = await currentState(client);
  if (!attendee.isAttending) throw refusal('unavailable');
  if (!state.match) throw refusal('notStarted');
  if (before > state.match.version) throw hostRefusal({ type: 'stale' });
  return logPage(state, client.shared.store, before, attendee.readersIn(state.match));
});

export const cover = request({ covered: v.boolean() }, async (client, { covered }) => {
  // It concerns this connection alone, so it waits neither for the table nor for the database.
  const { table, attendee } = tableOf(client);
  if (!table.state || !attendee.isAttending) throw refusal('unavailable');
  if (seatsOf(table.state.room.context, attendee.key).length === 0) throw refusal('notSeated');
  if (!table.state.match) throw refusal('notStarted');
  attendee.cover(table.situation(), covered);
  return {};
});

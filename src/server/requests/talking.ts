import * as v from 'valibot';
import { choice } from '../../../machines/core/schema.ts';
import { PROPOSALS, type Terms } from '../../../machines/room/room.ts';
import { REACTIONS, type Wishes } from '../../online/protocol.ts';
import type { Client } from '../Client.ts';
import { newNameSchema, requestedGame } from '../newTable.ts';
import { refusal } from '../refusals.ts';
import { areSame, declineGame, proposeGame } from '../table/ballot.ts';
import { agree, askFor } from '../table/consent.ts';
import type { Decision } from '../table/decision.ts';
import { peopleWith } from '../table/evening.ts';
import { termsToPropose } from '../table/nextTable.ts';
import type { Situation } from '../table/situation.ts';
import {
  recordIfAllowed,
  asPerson,
  count,
  optional,
  ownKey,
  plainObject,
  request,
  TABLE_TERMS,
  tableOf,
} from './request.ts';

// What the people at a table ask and tell each other.

const lineupSchema = v.array(v.looseObject({ name: newNameSchema, bot: optional(v.string()) }));

type Wished = Partial<Wishes> & { readonly lineup?: v.InferOutput<typeof lineupSchema> };

function withoutPlayers(terms: Terms): Terms {
  return { ...terms, setup: { ...terms.setup, players: [] } };
}

/** Nothing for a plain yes, which may repeat the game's name, or its terms with no lineup. */
async function requestedTerms(
  table: Situation,
  key: string,
  wished: Wished,
): Promise<Terms | undefined> {
  const { state, connected } = table;
  const { game, setup, lineup = [] } = wished;
  const open = state.room.context.terms;
  if (open && !setup && (game ?? open.game) === open.game) return undefined;
  if (game === undefined) throw refusal('noGameNamed');
  const wishes = { ...wished, game, setup: setup ?? {}, lineup };
  const named = state.evening.people.filter(({ name }) =>
    lineup.some((each) => each.name === name),
  );
  const expected = [key, ...connected, ...named.flatMap((person) => person.key ?? [])];
  const terms = termsToPropose(state, await requestedGame(wishes, lineup), wishes, expected);
  const isYes = open && !wished.lineup && areSame(withoutPlayers(terms), withoutPlayers(open));
  return isYes ? undefined : terms;
}

async function withinLimits(client: Client, key: string, decision: Decision): Promise<Decision> {
  const { limits } = client.shared;
  if (decision.opens) await limits.spend('newTables', client.address);
  else await limits.spend('proposals', key);
  return decision;
}

export const propose = request(
  {
    what: choice(PROPOSALS),
    question: optional(count),
    move: optional(v.string()),
    game: optional(v.string()),
    setup: optional(plainObject),
    lineup: optional(lineupSchema),
    ...TABLE_TERMS,
  },
  (client, fields) => {
    const { what, move, question } = fields;
    return asPerson(client, { question }, async (table, { key, seats }) => {
      if (what === 'rematch' || what === 'next') {
        if (!table.state.room.matches('over')) throw refusal('notNow');
        const terms = what === 'next' ? await requestedTerms(table, key, fields) : undefined;
        return withinLimits(client, key, await proposeGame(table, key, { what, terms, question }));
      }
      if (seats.length === 0) throw refusal('notSeated');
      if (what === 'move' && move !== undefined) return askFor(table, key, move);
      return agree(table, key, { what, question });
    });
  },
);

export const decline = request({ question: optional(count) }, (client, { question }) =>
  asPerson(client, { question }, (table, { key }) =>
    table.state.room.matches('over')
      ? declineGame(table, key)
      : recordIfAllowed(table.state, { type: 'decline', key, question }, 'notNow'),
  ),
);

/** It is not stored, so it waits neither for the table nor for the database. */
export const react = request({ reaction: choice(REACTIONS) }, async (client, { reaction }) => {
  const { table } = tableOf(client);
  const key = ownKey(client);
  const [by] = table.state ? peopleWith(table.state.evening, [key]) : [];
  if (by === undefined) throw refusal('notSeated');
  await client.shared.limits.spend('reactions', key);
  client.shared.tables.react(table, { by, what: reaction });
  return {};
});

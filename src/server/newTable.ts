import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Game } from '../../machines/core/game.ts';
import { startMatch } from '../../machines/core/match.ts';
import { isOver } from '../../machines/core/moment.ts';
import type { Result } from '../../machines/core/result.ts';
import { fold, nameSchema, readFields, record, type BadField } from '../../machines/core/schema.ts';
import { fieldsFixingDeal, readSetup } from '../../machines/core/setup.ts';
import type { Setup } from '../../machines/core/types.ts';
import { OPEN_PLACE, type Place, type Room, type Terms } from '../../machines/room/room.ts';
import { gameIds, isGameId, loadGame } from '../catalog/list.ts';
import { unknownGame } from '../catalog/open.ts';
import { randomSeed } from '../catalog/seed.ts';
import { WAIT_SECONDS, type Wishes } from '../online/protocol.ts';
import { serverWords } from '../text/messages/online.ts';
import { typedName } from '../text/names.ts';
import type { NewTable } from './records.ts';
import { badRequest, refusal, Refusal } from './refusals.ts';

// How a table begins: from the game and the terms that a request asks for.

/** A name that shows nothing is an empty one. Stored games may have such names, and still open. */
export const newNameSchema: v.GenericSchema<unknown, string> = v.pipe(
  nameSchema,
  v.transform(typedName),
  v.nonEmpty('filled'),
);

const openSeatSchema = record({ open: v.literal(true) });

/** A token is stored only as this. */
export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** With such a field a player would know the cards, or bring along a game that is already decided. */
function refusePresets(presets: readonly string[], fields: object): void {
  const preset = Object.keys(fields).find((key) => presets.map(fold).includes(fold(key)));
  if (preset === undefined) return;
  throw new Refusal('badRequest', (language) => serverWords[language].preset(fold(preset)));
}

/** Another game's field would have no effect, but whoever sends it expects one. */
async function presetsOf({ options = {} }: Game): Promise<string[]> {
  const games = await Promise.all(gameIds().map(loadGame));
  const foreign = games.flatMap(fieldsFixingDeal).filter((name) => !Object.hasOwn(options, name));
  return ['seed', ...fieldsFixingDeal({ options }), ...foreign];
}

export function readSharedSetup(game: Game, setup: object): Result<Setup, BadField> {
  const fields = Object.entries(setup).filter(([key]) => fold(key) !== 'online');
  return readSetup(game, { ...Object.fromEntries(fields), online: true });
}

function sharedSetup(game: Game, setup: object): Setup {
  const read = readSharedSetup(game, setup);
  if (!read.ok) throw badRequest(read.problem, game);
  return read.value;
}

/** The game that is asked for, unless the request or one of its players would fix the deal. */
export async function requestedGame(wishes: Wishes, players: readonly object[]): Promise<Game> {
  if (!isGameId(fold(wishes.game))) throw badRequest(unknownGame(wishes.game));
  const game = await loadGame(fold(wishes.game));
  refusePresets(await presetsOf(game), { ...wishes, ...wishes.setup });
  for (const player of players) refusePresets(fieldsFixingDeal(game.players), player);
  return game;
}

export function checkedTerms(
  game: Game,
  setup: Setup,
  wishes: Omit<Wishes, 'game' | 'setup'>,
): Terms {
  if (isOver(startMatch(game, randomSeed(), setup))) throw refusal('overAtOnce');
  const { hints = false, waitSeconds = WAIT_SECONDS.usual } = wishes;
  return { game: game.id, setup, hints, waitSeconds };
}

export async function newTable(wishes: Wishes, creator: string): Promise<NewTable> {
  const listed = readFields(record({ players: v.array(v.looseObject({})) }), wishes.setup, 'setup');
  const game = await requestedGame(wishes, listed.ok ? listed.value.players : []);
  if (!listed.ok) throw badRequest(listed.problem);

  const isOpen = listed.value.players.map((player) => v.is(openSeatSchema, player));
  const players = listed.value.players.map((player, seat) =>
    isOpen[seat] ? { ...player, name: '?', bot: null } : player,
  );
  const others = Object.entries(wishes.setup).filter(([key]) => fold(key) !== 'players');
  const setup = sharedSetup(game, { ...Object.fromEntries(others), players });
  const names = readFields(
    v.array(v.object({ name: newNameSchema })),
    setup.players,
    'setup.players',
  );
  if (!names.ok) throw badRequest(names.problem);
  const places = setup.players.map(({ name, bot }, seat): Place => {
    if (isOpen[seat]) return OPEN_PLACE;
    return { player: { name, bot }, key: bot ? null : creator };
  });
  return { ...checkedTerms(game, setup, wishes), seed: randomSeed(), creator, places };
}

/** The setup with the players who have taken its seats. */
export function seatedSetup({ setup }: NewTable, { places, dropped }: Room): Setup {
  const players = setup.players
    .filter((_, seat) => !dropped.includes(seat))
    .map((standIn, seat) => {
      const { name, bot } = places[seat]?.player ?? standIn;
      return { ...standIn, name, bot };
    });
  return { ...setup, players };
}

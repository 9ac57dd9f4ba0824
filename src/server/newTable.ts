import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { blame, GameFault } from '../../machines/core/faults.ts';
import type { Game, GameTypes } from '../../machines/core/game.ts';
import { startMatch } from '../../machines/core/match.ts';
import { isOver, seenBy, type Moment } from '../../machines/core/moment.ts';
import { fold, nameSchema, readFields, record, type Player } from '../../machines/core/schema.ts';
import { fieldsFixingDeal, readSetup, rematchOf } from '../../machines/core/setup.ts';
import { OPEN_PLACE, type Place, type Seating } from '../../machines/room/room.ts';
import { gameIds, isGameId, loadGame } from '../catalog/list.ts';
import { unknownGame } from '../catalog/open.ts';
import { randomSeed } from '../catalog/seed.ts';
import { serverWords } from '../text/messages/online.ts';
import { typedName, withNumberedNames } from '../text/names.ts';
import type { NewTable } from './records.ts';
import { badRequest, refusal, Refusal } from './refusals.ts';

// How a table begins: from a request, or as the rematch of another.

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

function sharedSetup(game: Game, setup: object): GameTypes['setup'] {
  const read = readSetup(game, { ...setup, online: true });
  if (!read.ok) throw badRequest(read.problem, game);
  return read.value;
}

interface Wishes {
  readonly game: string;
  readonly setup: object;
  readonly hints: boolean;
}

export async function newTable(request: Wishes, creator: string): Promise<NewTable> {
  const { game: named, setup: given, hints } = request;
  if (!isGameId(fold(named))) throw badRequest(unknownGame(named));
  const game = await loadGame(fold(named));
  refusePresets(await presetsOf(game), { ...request, ...given });
  const listed = readFields(record({ players: v.array(v.looseObject({})) }), given, 'setup');
  if (!listed.ok) throw badRequest(listed.problem);
  for (const player of listed.value.players) refusePresets(fieldsFixingDeal(game.players), player);

  const isOpen = listed.value.players.map((player) => v.is(openSeatSchema, player));
  const players = listed.value.players.map((player, seat) =>
    isOpen[seat] ? { ...player, name: '?', bot: null } : player,
  );
  const others = Object.entries(given).filter(
    ([key]) => !['players', 'online'].includes(fold(key)),
  );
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
  const seed = randomSeed();
  if (isOver(startMatch(game, seed, setup))) throw refusal('overAtOnce');
  return { game: game.id, seed, setup, hints, creator, places };
}

/** The setup with the players who have taken its seats. */
export function seatedSetup({ setup }: NewTable, { places }: Seating): GameTypes['setup'] {
  const players = setup.players.map((standIn, seat) => {
    const { name, bot } = places[seat]?.player ?? standIn;
    return { ...standIn, name, bot };
  });
  return { ...setup, players };
}

/** A rematch may have copied its players, and then they are known by their names. */
function placesOf(
  game: Game,
  { places }: Seating,
  before: readonly Player[],
  next: readonly Player[],
): Place[] {
  const left = new Map(before.map((player, seat) => [player, places[seat]]));
  return next.map((player) => {
    const isAlike = ({ name, bot }: Player): boolean => name === player.name && bot === player.bot;
    const known = left.has(player) ? player : [...left.keys()].find(isAlike);
    const place = known && left.get(known);
    if (!place) throw new GameFault(game, 'rematch must seat no others than the same players.');
    left.delete(known);
    return place;
  });
}

function numberedSeating(table: NewTable, seating: Seating): Seating {
  const players = withNumberedNames(seatedSetup(table, seating).players);
  const places = players.map(({ name, bot }, seat) => ({
    player: { name, bot },
    key: seating.places[seat]?.key ?? null,
  }));
  return { ...seating, places };
}

/** Each player keeps their key and a namesake's number, whichever seat the game gives them next. */
export function rematchTable(game: Game, table: NewTable, seated: Seating, end: Moment): NewTable {
  // The games of a match are paired by their players' names.
  const part = blame(game, 'series', () => game.series?.(seatedSetup(table, seated), end.snapshot));
  const seating = part?.isLast === false ? seated : numberedSeating(table, seated);
  const before = seatedSetup(table, seating);
  const seen = seenBy(end, 'nobody');
  const next = blame(game, 'rematch', () => rematchOf(game, before, seen));
  const places = placesOf(game, seating, before.players, next.players);
  return { ...table, seed: randomSeed(), setup: sharedSetup(game, next), places };
}

import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Game, GameTypes } from '../../machines/core/game.ts';
import { startMatch } from '../../machines/core/match.ts';
import { isOver, type Moment } from '../../machines/core/moment.ts';
import { present } from '../../machines/core/result.ts';
import { fold, readFields, record } from '../../machines/core/schema.ts';
import { fieldsFixingDeal, readSetup, rematchOf } from '../../machines/core/setup.ts';
import { OPEN_PLACE, type Place, type Seating } from '../../machines/room/room.ts';
import { isGameId, loadGame } from '../catalog/list.ts';
import { unknownGame } from '../catalog/open.ts';
import { randomSeed } from '../catalog/seed.ts';
import { serverWords } from '../text/messages/online.ts';
import type { Founding } from './records.ts';
import { badRequest, refusal, Refusal } from './refusals.ts';

// How a table begins: from a request, or as the rematch of another.

const openSeatSchema = record({ open: v.literal(true) });

/** A token is stored only as this. */
export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** With such a field a player would know the cards, or bring along a game that is already decided. */
function refusePresets(game: Game, fields: object): void {
  const presets = ['seed', ...fieldsFixingDeal(game)].map(fold);
  const preset = Object.keys(fields).find((key) => presets.includes(fold(key)));
  if (preset === undefined) return;
  throw new Refusal('badRequest', (language) => serverWords[language].preset(fold(preset)));
}

function sharedSetup(game: Game, setup: object): GameTypes['setup'] {
  const read = readSetup(game, { ...setup, online: true });
  if (!read.ok) throw badRequest(read.problem, game);
  return read.value;
}

interface NewTable {
  readonly game: string;
  readonly setup: object;
  readonly hints: boolean;
}

export async function foundTable(request: NewTable, creator: string): Promise<Founding> {
  const { game: named, setup: given, hints } = request;
  if (!isGameId(fold(named))) throw badRequest(unknownGame(named));
  const game = await loadGame(fold(named));
  refusePresets(game, { ...request, ...given });
  const listed = readFields(record({ players: v.array(v.looseObject({})) }), given, 'setup');
  if (!listed.ok) throw badRequest(listed.problem);

  const isOpen = listed.value.players.map((player) => v.is(openSeatSchema, player));
  const players = listed.value.players.map((player, seat) =>
    isOpen[seat] ? { ...player, name: '?', bot: null } : player,
  );
  const others = Object.entries(given).filter(
    ([key]) => !['players', 'online'].includes(fold(key)),
  );
  const setup = sharedSetup(game, { ...Object.fromEntries(others), players });
  const places = setup.players.map(({ name, bot }, seat): Place => {
    if (isOpen[seat]) return OPEN_PLACE;
    return { player: { name, bot }, key: bot ? null : creator };
  });
  const seed = randomSeed();
  if (isOver(startMatch(game, seed, setup))) throw refusal('overAtOnce');
  return { game: game.id, seed, setup, hints, creator, places };
}

/** The setup with the players who have taken its seats. */
export function seatedSetup({ setup }: Founding, { places }: Seating): GameTypes['setup'] {
  const players = setup.players.map((standIn, seat) => {
    const { name, bot } = places[seat]?.player ?? standIn;
    return { ...standIn, name, bot };
  });
  return { ...setup, players };
}

/** Each player keeps their key, whichever seat the game gives them next. */
export function foundRematch(
  game: Game,
  founding: Founding,
  seating: Seating,
  { snapshot }: Moment,
): Founding {
  const before = seatedSetup(founding, seating);
  const next = rematchOf(game, before, game.observe(snapshot, 'nobody'));
  const places = next.players.map((player) =>
    present(seating.places[before.players.indexOf(player)], 'a place'),
  );
  return { ...founding, seed: randomSeed(), setup: sharedSetup(game, next), places };
}

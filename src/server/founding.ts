import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { isOver, type GameTypes, type Moment } from '../../machines/core/game.ts';
import { startMatch } from '../../machines/core/match.ts';
import { present } from '../../machines/core/result.ts';
import { fold, readFields, record } from '../../machines/core/schema.ts';
import { OPEN_PLACE, type Place, type Seating } from '../../machines/room/room.ts';
import type { Kit } from '../games/kit.ts';
import { isGameId } from '../games/list.ts';
import { loadKit, unknownGame } from '../games/open.ts';
import { randomSeed } from '../games/seed.ts';
import { serverWords } from '../text/messages/online.ts';
import type { Founding } from './records.ts';
import { badRequest, refusal, Refusal } from './refusals.ts';

// How a table begins: from a request, or as the rematch of another.

/** With these a player would know the cards, or bring along a game that is already decided. */
const PRESETS = ['seed', 'deck', 'cards', 'imported'];

const openSeatSchema = record({ open: v.literal(true) });

/** A token is stored only as this. */
export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function refusePresets(fields: object): void {
  const preset = Object.keys(fields).find((key) => PRESETS.includes(fold(key)));
  if (preset === undefined) return;
  throw new Refusal('badRequest', (language) => serverWords[language].preset(fold(preset)));
}

function readSetup(kit: Kit, setup: object): GameTypes['setup'] {
  const read = readFields(kit.game.setupSchema, { ...setup, online: true }, 'setup');
  if (!read.ok) throw badRequest(read.problem, kit);
  return read.value;
}

export async function foundTable(
  named: string,
  given: object,
  hints: boolean,
  creator: string,
): Promise<Founding> {
  refusePresets(given);
  const game = fold(named);
  if (!isGameId(game)) throw badRequest(unknownGame(named));
  const kit = await loadKit(game);
  const listed = readFields(record({ players: v.array(v.looseObject({})) }), given, 'setup');
  if (!listed.ok) throw badRequest(listed.problem);

  const isOpen = listed.value.players.map((player) => v.is(openSeatSchema, player));
  const players = listed.value.players.map((player, seat) =>
    isOpen[seat] ? { ...player, name: '?', bot: null } : player,
  );
  const others = Object.entries(given).filter(
    ([key]) => !['players', 'online'].includes(fold(key)),
  );
  const setup = readSetup(kit, { ...Object.fromEntries(others), players });
  const places = setup.players.map(({ name, bot }, seat): Place => {
    if (isOpen[seat]) return OPEN_PLACE;
    return { player: { name, bot }, key: bot ? null : creator };
  });
  const seed = randomSeed();
  if (isOver(startMatch(kit.game, seed, setup))) throw refusal('overAtOnce');
  return { game, seed, setup, hints, creator, places };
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
  kit: Kit,
  founding: Founding,
  seating: Seating,
  { snapshot }: Moment,
): Founding {
  const before = seatedSetup(founding, seating);
  const next = kit.game.rematch(before, kit.game.observe(snapshot, 'nobody'));
  const places = next.players.map((player) =>
    present(seating.places[before.players.indexOf(player)], 'a place'),
  );
  return { ...founding, seed: randomSeed(), setup: readSetup(kit, next), places };
}

import { blame, GameFault } from '../../../machines/core/faults.ts';
import type { Game } from '../../../machines/core/game.ts';
import { seenBy } from '../../../machines/core/moment.ts';
import { required } from '../../../machines/core/result.ts';
import { fold, type Player } from '../../../machines/core/schema.ts';
import { rematchOf } from '../../../machines/core/setup.ts';
import type { Setup } from '../../../machines/core/types.ts';
import type { Terms } from '../../../machines/room/room.ts';
import { isGameId, loadGame } from '../../catalog/list.ts';
import { randomSeed } from '../../catalog/seed.ts';
import type { Wishes } from '../../online/protocol.ts';
import { checkedTerms, seatedSetup } from '../newTable.ts';
import type { NewTable } from '../records.ts';
import { notLoaded, refusal } from '../refusals.ts';
import { newPerson, peopleWith, type Evening } from './evening.ts';
import { lineUp, seatedByName, type Lineup, type PlannedSeat } from './lineup.ts';
import type { TableState } from './state.ts';

// The table of the next game: a rematch, a match's next game, or another game.

/** Whether a rematch is the next game of a match, which only its own players can play. */
export function isMidSeries({ game, match }: TableState): boolean {
  const part = match && blame(game, 'series', () => game.series?.(match.setup, match.snapshot));
  return part?.isLast === false;
}

/** A game's `rematch` may have copied its players, and then they are known by their names. */
function seatsAfter(
  game: Game,
  before: readonly PlannedSeat[],
  next: readonly Player[],
): PlannedSeat[] {
  const left = new Set(before);
  return next.map((player) => {
    const isAlike = ({ name, bot }: Player): boolean => name === player.name && bot === player.bot;
    const known =
      [...left].find((seat) => seat.player === player) ??
      [...left].find((seat) => isAlike(seat.player));
    if (!known) throw new GameFault(game, 'rematch must seat no others than the same players.');
    left.delete(known);
    return { ...known, player };
  });
}

function rematchPlan(state: TableState): Lineup {
  const { game, created, room, evening, match } = state;
  const setup = seatedSetup(created, room.context);
  // The games of a match are paired by their players' names, so namesakes get no numbers there.
  const keepsNames = isMidSeries(state);
  const before = setup.players.map((player, seat): PlannedSeat => {
    const person = required(evening.seated[seat], 'a person');
    const { name } = keepsNames ? player : required(evening.people[person], 'a person');
    return { player: { ...player, name }, person: player.bot ? undefined : person };
  });
  const players = before.map(({ player }) => player);
  const seen = seenBy(required(match, 'a match'), 'nobody');
  const next = blame(game, 'rematch', () => rematchOf(game, { ...setup, players }, seen));
  return { setup: next, seats: seatsAfter(game, before, next.players) };
}

/** A computer is on the score sheet once, under its name, whatever its level. */
function withSeats(evening: Evening, seats: readonly PlannedSeat[]): Evening {
  const people = [...evening.people];
  const seated: number[] = [];
  for (const { player, person } of seats) {
    const known = people.findIndex(
      ({ name, key }, number) => key === null && name === player.name && !seated.includes(number),
    );
    seated.push(person ?? (known === -1 ? people.push(newPerson(player, null)) - 1 : known));
  }
  return { ...evening, people, seated };
}

/** The terms as they are shown, with a seat for everybody who may come to play. */
export function termsToPropose(
  { evening, created }: TableState,
  game: Game,
  wishes: Wishes & { readonly lineup: readonly Player[] },
  expected: readonly string[],
): Terms {
  if (Object.keys(wishes.setup).some((key) => fold(key) === 'players')) throw refusal('noPlayers');
  const plan = { setup: wishes.setup, seats: seatedByName(evening, wishes.lineup) };
  const { setup } = lineUp(game, evening, plan, peopleWith(evening, expected));
  const { hints = created.hints, waitSeconds = created.waitSeconds } = wishes;
  return checkedTerms(game, setup, { hints, waitSeconds });
}

function lineupFor(evening: Evening, setup: Setup): Lineup {
  return { setup, seats: seatedByName(evening, setup.players) };
}

/** Without terms it is the rematch. Those who agreed play, and everybody keeps their key. */
export async function nextTable(
  state: TableState,
  terms: Terms | undefined,
  agreed: readonly string[],
): Promise<NewTable> {
  const { game: id, hints, waitSeconds } = terms ?? state.created;
  if (!isGameId(id)) throw notLoaded(id);
  const plan = terms ? lineupFor(state.evening, terms.setup) : rematchPlan(state);
  const willing = peopleWith(state.evening, agreed);
  const { setup, seats } = lineUp(await loadGame(id), state.evening, plan, willing);
  const evening = withSeats(state.evening, seats);
  const places = seats.map(({ player: { name, bot }, person = -1 }) => ({
    player: { name, bot },
    key: evening.people[person]?.key ?? null,
  }));
  const onlookers = evening.people
    .flatMap(({ key }) => key ?? [])
    .filter((key) => !places.some((place) => place.key === key));
  const { creator } = state.created;
  return {
    game: id,
    setup,
    hints,
    waitSeconds,
    seed: randomSeed(),
    creator,
    places,
    onlookers,
    evening,
  };
}

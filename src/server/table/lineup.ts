import { usualLevel } from '../../../machines/core/advisor.ts';
import type { Game } from '../../../machines/core/game.ts';
import { required } from '../../../machines/core/result.ts';
import type { Player } from '../../../machines/core/schema.ts';
import type { Setup } from '../../../machines/core/types.ts';
import { playerWords } from '../../text/messages/players.ts';
import { looksAlike } from '../../text/names.ts';
import { readSharedSetup } from '../newTable.ts';
import { badRequest } from '../refusals.ts';
import { inTurnOrder, unusedName, type Evening } from './evening.ts';

// Who sits where in the next game, once it is known who wants to play.

export interface PlannedSeat {
  /** With the options of the seat, such as its chips. */
  readonly player: Player;
  /** Of the evening. A computer has none here. */
  readonly person?: number;
}

export interface Lineup {
  readonly setup: Setup;
  readonly seats: readonly PlannedSeat[];
}

/** Players are known by their names, each once. */
export function seatedByName({ people }: Evening, players: readonly Player[]): PlannedSeat[] {
  const free = new Map([...people.entries()].filter(([, { key }]) => key !== null));
  return players.map((player) => {
    const [person] = [...free].find(([, { name }]) => !player.bot && name === player.name) ?? [];
    if (person !== undefined) free.delete(person);
    return { player, person };
  });
}

/** Somebody who is not in the plan takes a vacant seat, else a computer's, else a new one. */
function withPeople(
  { people }: Evening,
  planned: readonly PlannedSeat[],
  playing: readonly number[],
): (PlannedSeat | undefined)[] {
  const stays = ({ player, person = -1 }: PlannedSeat): boolean =>
    player.bot !== undefined || playing.includes(person);
  const seats = planned.map((seat) => (stays(seat) ? seat : undefined));
  for (const person of playing.toSorted((a, b) => a - b)) {
    if (seats.some((seat) => seat?.person === person)) continue;
    const places = [seats.indexOf(undefined), seats.findIndex((seat) => seat?.player.bot)];
    const place = places.find((each) => each !== -1) ?? seats.length;
    const { name } = required(people[person], 'a person');
    seats[place] = {
      player: { ...(planned[place] ?? planned[0])?.player, name, bot: undefined },
      person,
    };
  }
  return seats;
}

function withComputers(
  game: Game,
  evening: Evening,
  given: readonly (PlannedSeat | undefined)[],
  count: number,
  like: Player | undefined,
): PlannedSeat[] {
  const bot = usualLevel(game);
  const seats = [...given];
  while (seats.length > count) seats.splice(seats.lastIndexOf(undefined), 1);
  // A computer is on the score sheet under its name, so that must be no person's.
  const persons = evening.people.filter(({ key }) => key !== null);
  const keepsName = ({ player, person }: PlannedSeat): boolean =>
    person !== undefined || !persons.some(({ name }) => looksAlike(name, player.name));
  for (let place = 0; place < count; place++) {
    const seat = seats[place];
    if (seat && keepsName(seat)) continue;
    const player = seat?.player ?? { ...like, name: playerWords.en.computer, bot };
    const taken = [...persons, ...seats.flatMap((other) => other?.player ?? [])];
    seats[place] = { player: { ...player, name: unusedName(player.name, taken) } };
  }
  return seats.filter((seat) => seat !== undefined);
}

/** Where there are too many, they take turns. Where the game needs more, computers fill in. */
export function lineUp(
  game: Game,
  evening: Evening,
  plan: { readonly setup: object; readonly seats: readonly PlannedSeat[] },
  willing: readonly number[],
): Lineup {
  const { min, max } = game.players;
  const playing = inTurnOrder(evening)
    .filter((person) => willing.includes(person))
    .slice(0, max);
  const taken = withPeople(evening, plan.seats, playing);
  // A game's terms may rule out some numbers of players.
  for (let count = Math.max(min, taken.filter(Boolean).length); ; count++) {
    const seats = withComputers(game, evening, taken, count, plan.seats[0]?.player);
    const players = seats.map(({ player }) => player);
    const setup = readSharedSetup(game, { ...plan.setup, players });
    if (setup.ok) return { setup: setup.value, seats };
    if (count >= max) throw badRequest(setup.problem, game);
  }
}

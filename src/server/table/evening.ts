import { MAX_NAME_LENGTH } from '../../../machines/core/limits.ts';
import type { Player } from '../../../machines/core/schema.ts';
import type { Standing } from '../../../machines/core/types.ts';
import type { Latecomer, Room } from '../../../machines/room/room.ts';
import { gamesIn, withOutcome, type Sheet } from '../../../machines/room/sheet.ts';
import { lettersOf, looksAlike, withNumberedNames } from '../../text/names.ts';

// The people who stay together from table to table. Each table's first record carries them on.

export interface Person extends Player {
  /** Null for a computer. */
  readonly key: string | null;
  readonly played: number;
  /** The number of their latest game, counted from 1. */
  readonly lastGame: number;
}

export interface Evening {
  /** The id of its first table. */
  readonly code: string;
  /** In the order in which they came. A person is known by their place in it. */
  readonly people: readonly Person[];
  /** The person on each seat, or null for an open one. */
  readonly seated: readonly (number | null)[];
  readonly sheet: Sheet;
}

/** A namesake gets the first number that is free. */
export function unusedName(wanted: string, taken: readonly Player[]): string {
  let name = wanted;
  for (let number = 2; taken.some((other) => looksAlike(other.name, name)); number++) {
    const suffix = ` ${number}`;
    const letters = lettersOf(wanted);
    while (letters.join('').length + suffix.length > MAX_NAME_LENGTH) letters.pop();
    name = letters.join('') + suffix;
  }
  return name;
}

export function newPerson({ name, bot }: Player, key: string | null): Person {
  return { name, bot, key, played: 0, lastGame: 0 };
}

function firstEvening(code: string, { places }: Room): Evening {
  const taken = places.flatMap((place) => (place.player ? { ...place.player, place } : []));
  return {
    code,
    people: withNumberedNames(taken).map((player) => newPerson(player, player.place.key)),
    seated: places.map((place) =>
      place.player ? taken.findIndex((each) => each.place === place) : null,
    ),
    sheet: [],
  };
}

function withLatecomer(evening: Evening, { key, name }: Latecomer): Evening {
  const person = newPerson({ name: unusedName(name, evening.people) }, key);
  return { ...evening, people: [...evening.people, person] };
}

/** The evening as it was handed on, with those who have come to this table. */
export function eveningAt(table: string, handedOn: Evening | undefined, room: Room): Evening {
  return room.latecomers.reduce(withLatecomer, handedOn ?? firstEvening(table, room));
}

export function withGameEnded(evening: Evening, game: string, { ranks }: Standing): Evening {
  const { seated } = evening;
  const sheet = withOutcome(evening.sheet, { game, seated, ranks });
  const people = evening.people.map((person, number) =>
    seated.includes(number)
      ? { ...person, played: person.played + 1, lastGame: gamesIn(sheet) }
      : person,
  );
  return { ...evening, people, sheet };
}

/** Whoever has watched longest comes first, and then whoever has played least. */
export function inTurnOrder({ people }: Evening): number[] {
  return [...people.entries()]
    .toSorted(([, a], [, b]) => a.lastGame - b.lastGame || a.played - b.played)
    .map(([number]) => number);
}

export function peopleWith({ people }: Evening, keys: readonly (string | null)[]): number[] {
  return [...people.keys()].filter((number) => {
    const key = people[number]?.key ?? null;
    return key !== null && keys.includes(key);
  });
}

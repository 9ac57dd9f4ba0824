import type { Seat } from 'spieltisch/core';
import { ONE_CHIP } from './chips.ts';
import type { Place, Position } from './position.ts';

// Who takes part. At an open table a person can sit out, or leave in the middle of a round.

export function isPlaying(place: Place): boolean {
  return !place.hasLeft && place.chips >= ONE_CHIP;
}

function isActivePerson(place: Place): boolean {
  const hasStake = place.hands.some(({ result }) => result === null);
  const isHere = !place.isComputer && !place.hasLeft && !place.isSittingOut;
  return isHere && (hasStake || isPlaying(place));
}

/** With no other person left to play, the table waits for those who sit out. */
export function sitsOut({ places }: Position, place: Place): boolean {
  return place.isSittingOut && !place.hasLeft && places.some(isActivePerson);
}

export function hasGone(position: Position, place: Place): boolean {
  return place.hasLeft || sitsOut(position, place);
}

function seatsWhere(position: Position, test: (place: Place) => boolean): Seat[] {
  return position.places.flatMap((place, seat) =>
    isPlaying(place) && !sitsOut(position, place) && test(place) ? [seat] : [],
  );
}

export function yetToBet(position: Position): Seat[] {
  return seatsWhere(position, ({ hands }) => hands.length === 0);
}

/** The people who have not said whether they play another round. */
export function yetToAnswer(position: Position): Seat[] {
  return seatsWhere(position, ({ isComputer, playsOn }) => !isComputer && !playsOn);
}

export function isAnyPersonPlaying({ places }: Position): boolean {
  return places.some((place) => !place.isComputer && isPlaying(place));
}

export function mayWalkAway({ isOpenTable, places }: Position, seat: Seat): boolean {
  const place = places[seat];
  return isOpenTable && place !== undefined && !place.isComputer && !place.hasLeft;
}

export function maySitOut(position: Position, seat: Seat): boolean {
  const { places } = position;
  const isAnotherActive = places.some((place, other) => other !== seat && isActivePerson(place));
  return mayWalkAway(position, seat) && !places[seat]?.isSittingOut && isAnotherActive;
}

export function maySitIn(position: Position, seat: Seat): boolean {
  const place = position.places[seat];
  return place !== undefined && sitsOut(position, place);
}

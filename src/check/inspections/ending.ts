import { diceFor } from '../../../machines/check/dice.ts';
import { after } from '../../../machines/check/path.ts';
import { Position } from '../../../machines/check/Position.ts';
import { atRandom } from '../../../machines/check/styles.ts';
import { isOver } from '../../../machines/core/moment.ts';
import type { Inspection } from '../inspection.ts';
import { show } from '../json.ts';

/** A game that is not over after so many moves, nearly all of them random, never will be. */
const ENDLESS = 10_000;
/** Once that is known, a position counts as lost if so many games from it outlast all that did end. */
const PROBES = 10;
const LEAST_LOOK_AHEAD = 200;

function complaint({ match }: Position): string {
  return `The game does not end: from the state ${show(match.snapshot.value)}, thousands of random moves reach no final state. Look at the guard that should end it, among those that never said yes. If only skill ends it, give it model: { isOpenEnded: true }.`;
}

export const ends: Inspection = {
  isQuick: true,
  isFatal: true,
  inspect: (position) => (position.match.version >= ENDLESS ? complaint(position) : undefined),
};

function outlasts(position: Position, moves: number, seed: string): boolean {
  const style = atRandom(diceFor(seed));
  let ahead = position;
  for (let count = 0; count < moves; count++) {
    const event = isOver(ahead.match) ? undefined : style(ahead);
    if (!event) return false;
    ahead = new Position(after(ahead.match, event), ahead.model);
  }
  return true;
}

/** The same fault, at the first position from which it is there. `longest` is the longest game that ended. */
export function canStillEnd(longest: number): Inspection {
  const seeds = Array.from({ length: PROBES }, (_, number) => `probe ${number}`);
  const lookAhead = Math.max(LEAST_LOOK_AHEAD, longest);
  return {
    inspect: (position) =>
      seeds.every((seed) => outlasts(position, lookAhead, seed)) ? complaint(position) : undefined,
  };
}

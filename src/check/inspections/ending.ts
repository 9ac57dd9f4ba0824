import { diceFor } from '../../../machines/check/dice.ts';
import { after } from '../../../machines/check/path.ts';
import { Position } from '../../../machines/check/Position.ts';
import { atRandom } from '../../../machines/check/styles.ts';
import { isOver } from '../../../machines/core/moment.ts';
import type { Inspection } from '../inspection.ts';
import { show } from '../json.ts';

/** A game that is not over after so many moves, nearly all of them random, never will be. */
export const ENDLESS = 10_000;
/** Once that is known, so many are enough to tell where it went wrong. */
const LOOK_AHEAD = 1000;

function complaint({ match }: Position): string {
  return `The game does not end: from the state ${show(match.snapshot.value)}, thousands of random moves reach no final state. Look at the guard that should end it.`;
}

export const ends: Inspection = {
  isQuick: true,
  isFatal: true,
  inspect: (position) => (position.match.version >= ENDLESS ? complaint(position) : undefined),
};

/** The same fault, at the first position from which it is there. */
export const canStillEnd: Inspection = {
  inspect(position) {
    const style = atRandom(diceFor(position.match.seed));
    let ahead = position;
    for (let count = 0; count < LOOK_AHEAD; count++) {
      const event = isOver(ahead.match) ? undefined : style(ahead);
      if (!event) return undefined;
      ahead = new Position(after(ahead.match, event), ahead.model);
    }
    return complaint(position);
  },
};

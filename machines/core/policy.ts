import type { EventObject } from 'xstate';
import type { Game, Policy } from './game.ts';

/** Made by the host and not by the chart, unless the chart has an event of this name. */
const FORFEIT = 'forfeit';
/** The type of its entry in the log. */
export const FORFEITED = 'spieltisch.forfeited';

const NO_POLICY: Policy = {};

function ownMoveFor({ moves = {} }: Game, occasion: Policy['madeFor']): EventObject | undefined {
  const type = Object.keys(moves).find((each) => moves[each]?.madeFor === occasion);
  return type === undefined ? undefined : { type };
}

/** The move that the table makes for a seat on this occasion. */
export function moveFor(game: Game, occasion: 'givingUp'): EventObject;
export function moveFor(game: Game, occasion: Policy['madeFor']): EventObject | undefined;
export function moveFor(game: Game, occasion: Policy['madeFor']): EventObject | undefined {
  const canForfeit = !ownMoveFor(game, 'givingUp');
  const endsForSeat = occasion === 'givingUp' || occasion === 'timeOut';
  return ownMoveFor(game, occasion) ?? (endsForSeat && canForfeit ? { type: FORFEIT } : undefined);
}

export function isHostsForfeit(game: Game, type: string): boolean {
  return (
    type === FORFEIT && !game.machine.events.includes(FORFEIT) && !ownMoveFor(game, 'givingUp')
  );
}

export function policyOf({ moves }: Game, type: string): Policy {
  return moves?.[type] ?? NO_POLICY;
}

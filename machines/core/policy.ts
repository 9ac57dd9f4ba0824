import type { EventObject } from 'xstate';
import type { Game, Policy } from './game.ts';

/** Both are made by the host and not by the chart, unless the chart has an event of that name. */
const FORFEIT = 'forfeit';
/** The forfeit of a player whose time has run out. */
export const FLAG = 'flag';
/** The type of their entry in the log. */
export const FORFEITED = 'spieltisch.forfeited';

const NO_POLICY: Policy = {};
const CLOCKS_POLICY: Policy = { hostOnly: true, madeFor: 'timeOut' };

function ownMoveFor({ moves = {} }: Game, occasion: Policy['madeFor']): EventObject | undefined {
  const type = Object.keys(moves).find((each) => moves[each]?.madeFor === occasion);
  return type === undefined ? undefined : { type };
}

/** The move that the table makes for a seat on this occasion. */
export function moveFor(game: Game, occasion: 'givingUp'): EventObject;
export function moveFor(game: Game, occasion: Policy['madeFor']): EventObject | undefined;
export function moveFor(game: Game, occasion: Policy['madeFor']): EventObject | undefined {
  const canForfeit = !ownMoveFor(game, 'givingUp');
  const isWayOut = occasion === 'givingUp' || occasion === 'timeOut';
  const type = occasion === 'timeOut' && isHostsForfeit(game, FLAG) ? FLAG : FORFEIT;
  return ownMoveFor(game, occasion) ?? (isWayOut && canForfeit ? { type } : undefined);
}

export function isHostsForfeit(game: Game, type: string): boolean {
  const isForfeit = type === FORFEIT || type === FLAG;
  return isForfeit && !game.machine.events.includes(type) && !ownMoveFor(game, 'givingUp');
}

export function policyOf(game: Game, type: string): Policy {
  if (type === FLAG && isHostsForfeit(game, type)) return CLOCKS_POLICY;
  return game.moves?.[type] ?? NO_POLICY;
}

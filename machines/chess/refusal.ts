import type { Snapshot } from './machine.ts';
import type { Move } from './notation.ts';
import type { Unreadable } from './san.ts';

const CAUSES = {
  move: 'promotionPending',
  offer: 'offerStands',
  accept: 'noOffer',
  decline: 'noOffer',
  claim: 'noClaimDue',
  takeback: 'nothingToTakeBack',
  flag: 'noClock',
  resign: 'notStarted',
} as const;

export type Refusal =
  Unreadable | { readonly type: (typeof CAUSES)[Move['type']] | 'ownOffer' | 'takebacksOff' };

/** Reading a board move already tells why it is illegal, so each kind has one cause left. */
export function explainRefusal({ context }: Snapshot, move: Move): Refusal {
  if (move.type === 'takeback' && !context.allowsTakebacks) return { type: 'takebacksOff' };
  const cause = CAUSES[move.type];
  return { type: cause === 'noOffer' && context.offeredBy ? 'ownOffer' : cause };
}

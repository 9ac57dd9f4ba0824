import type { Snapshot } from './machine.ts';
import type { Move } from './notation.ts';
import { parseBoardMove, type Unreadable } from './san.ts';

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
  | Unreadable
  | { readonly type: (typeof CAUSES)[Move['type']] | 'ownOffer' | 'takebacksOff' };

/** Reading a board move tells why it is illegal. Apart from that, each kind has one cause. */
export function explainRefusal({ context }: Snapshot, move: Move): Refusal {
  const read = move.type === 'move' ? parseBoardMove(move.san, context.ply.fen) : undefined;
  if (read?.ok === false) return read.problem;
  if (move.type === 'takeback' && !context.allowsTakebacks) return { type: 'takebacksOff' };
  const cause = CAUSES[move.type];
  return { type: cause === 'noOffer' && context.offeredBy ? 'ownOffer' : cause };
}

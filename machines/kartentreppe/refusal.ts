import type { Card } from 'spieltisch/core';
import type { Snapshot } from './machine.ts';
import type { Move, Unreadable } from './notation.ts';
import { holds, openCard, type Column } from './rules.ts';

export type Refusal =
  | Unreadable
  | { readonly type: 'notInHand'; readonly card: Card }
  | { readonly type: 'emptyColumn'; readonly column: Column }
  | { readonly type: 'noMatch'; readonly card: Card; readonly open: Card }
  | { readonly type: 'alreadyDestroyed' }
  | { readonly type: 'tooFewPoints'; readonly score: number };

/** Names the cause of a refusal. It decides nothing, and tells nothing about hidden cards. */
export function explainRefusal(snapshot: Snapshot, move: Move): Refusal {
  const position = snapshot.context;
  if (move.type === 'resign') return { type: 'notAMove', text: move.type };
  if (move.type === 'discard' || (move.type === 'combine' && !holds(position, move.card))) {
    return { type: 'notInHand', card: move.card };
  }
  const open = openCard(position, move.column);
  if (open === undefined) return { type: 'emptyColumn', column: move.column };
  if (move.type === 'combine') return { type: 'noMatch', card: move.card, open };
  if (snapshot.matches({ playing: { turn: 'mustPlay' } })) return { type: 'alreadyDestroyed' };
  return { type: 'tooFewPoints', score: position.scores[position.mover] };
}

import type { Seated } from 'spieltisch/core';
import { toChips } from './chips.ts';
import { isPair } from './hand.ts';
import type { Snapshot } from './machine.ts';
import type { Move, Unreadable } from './notation.ts';
import { activeHand, activePlace, type Position } from './position.ts';
import * as rules from './rules.ts';

export type Refusal =
  | Unreadable
  | { readonly type: 'notNow'; readonly awaited: 'bet' | 'insurance' | 'hand' | 'again' }
  | { readonly type: 'betTooLow' }
  | { readonly type: 'betTooHigh'; readonly chips: number }
  | { readonly type: 'tooFewChips'; readonly needed: number; readonly chips: number }
  | { readonly type: 'doubleOnlyOn'; readonly totals: string }
  | { readonly type: 'tooManyHands'; readonly maxHands: number }
  | {
      readonly type:
        | 'doubleTooLate'
        | 'noDoubleAfterSplit'
        | 'notAPair'
        | 'noSurrender'
        | 'surrenderTooLate';
    };

function tooFewChips(position: Position): Refusal {
  const needed = toChips(activeHand(position).bet);
  return { type: 'tooFewChips', needed, chips: toChips(activePlace(position).chips) };
}

function explainHandMove(position: Position, move: Move): Refusal {
  if (move.type === 'double') {
    if (!rules.isUntouched(position)) return { type: 'doubleTooLate' };
    if (!rules.tableAllowsDouble(position)) return { type: 'noDoubleAfterSplit' };
    if (!rules.totalAllowsDouble(position))
      return { type: 'doubleOnlyOn', totals: position.rules.doubleOn };
    return tooFewChips(position);
  }
  if (move.type === 'split') {
    if (!isPair(activeHand(position).cards)) return { type: 'notAPair' };
    if (rules.tableAllowsAnotherHand(position)) return tooFewChips(position);
    return { type: 'tooManyHands', maxHands: position.rules.maxHands };
  }
  if (move.type === 'surrender') {
    return { type: position.rules.surrender ? 'surrenderTooLate' : 'noSurrender' };
  }
  return { type: 'notNow', awaited: 'hand' };
}

/** Names the cause of a refusal. It decides nothing, and tells nothing about hidden cards. */
export function explainRefusal(snapshot: Snapshot, move: Seated<Move>): Refusal {
  const position = { ...snapshot.context, seat: move.seat };
  if (snapshot.matches({ round: 'playersHands' })) return explainHandMove(position, move);
  if (snapshot.matches({ round: 'insurance' })) return { type: 'notNow', awaited: 'insurance' };
  if (!snapshot.matches({ round: 'betting' })) return { type: 'notNow', awaited: 'again' };
  if (move.type !== 'bet') return { type: 'notNow', awaited: 'bet' };
  if (move.chips < 1) return { type: 'betTooLow' };
  return { type: 'betTooHigh', chips: toChips(activePlace(position).chips) };
}

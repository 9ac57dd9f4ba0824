import type { Move } from '../notation.ts';
import * as rules from '../rules.ts';
import type { Position } from '../rules.ts';

// The chart's flow without an actor, which is what makes a search affordable.
// A test holds it to the chart, move for move.

export interface Moment {
  readonly position: Position;
  readonly phase: 'mayDestroy' | 'mustPlay' | 'over';
}

function finishTurn(played: Position): Moment {
  if (rules.isStaircaseEmpty(played)) return { position: played, phase: 'over' };
  const position = rules.draw(played);
  if (!rules.isDrawPileEmpty(position)) {
    return { position: rules.passTurn(position), phase: 'mayDestroy' };
  }
  if (rules.isDiscardPileEmpty(position) || rules.isWithoutProgress(position)) {
    return { position, phase: 'over' };
  }
  return { position: rules.passTurn(rules.reshuffle(position)), phase: 'mayDestroy' };
}

export function advance(before: Position, move: Move): Moment {
  if (move.type === 'discard') return finishTurn(rules.discard(before, move.card));
  if (move.type === 'combine') {
    return finishTurn(rules.scoreLatestPair(rules.combine(before, move.card, move.column)));
  }
  const position = rules.payForDestroy(rules.destroy(before, move.column));
  return { position, phase: rules.isStaircaseEmpty(position) ? 'over' : 'mustPlay' };
}

export function playOut(
  start: Moment,
  habit: (position: Position, mayDestroy: boolean) => Move,
): Position {
  let { position, phase } = start;
  while (phase !== 'over') {
    ({ position, phase } = advance(position, habit(position, phase === 'mayDestroy')));
  }
  return position;
}

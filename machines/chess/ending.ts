import { required, type Output } from 'spieltisch/core';
import { opponentOf, type Side } from './pieces.ts';
import { hasMatingMaterial, sideToMove, type Ending, type Position } from './rules.ts';
import type { GameResult } from './setup.ts';

const DRAW = '1/2-1/2';

const STANDINGS: Readonly<Record<GameResult, Output>> = {
  '1-0': { scores: [1, 0], winner: 0 },
  '0-1': { scores: [0, 1], winner: 1 },
  [DRAW]: { scores: [0.5, 0.5], winner: null },
  '*': { scores: [0, 0], winner: null },
};

/** Nobody loses to material that could never mate. */
function lossFor(position: Position, side: Side): GameResult {
  if (!hasMatingMaterial(position, opponentOf(side))) return DRAW;
  return side === 'white' ? '0-1' : '1-0';
}

/** `author` made the move that ends the game. */
export function resultOf(position: Position, ending: Ending, author: Side | undefined): GameResult {
  const mover = sideToMove(position);
  switch (ending) {
    case 'checkmate':
    case 'timeout':
      return lossFor(position, mover);
    case 'resignation':
      return lossFor(position, required(author, 'a side that resigns'));
    case 'recorded':
      return required(position.record, 'a record').result;
    default:
      return DRAW;
  }
}

export function standingOf({ result }: Pick<Position, 'result'>): Output {
  return STANDINGS[result];
}

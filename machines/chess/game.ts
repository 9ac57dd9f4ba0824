import type { Game, Seat, Standing } from '../core/game.ts';
import type { Entry } from './log.ts';
import type { Gesture } from './logic.ts';
import { machine, type Snapshot } from './machine.ts';
import { legalSans } from './movegen.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { observe, winnerOf, type Observation } from './observation.ts';
import { SIDES, opponentOf } from './pieces.ts';
import { explainRefusal, type Refusal } from './refusal.ts';
import { sideToMove } from './rules.ts';
import { rematch, setupSchema, type GameResult, type Setup } from './setup.ts';

export interface Chess {
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: Gesture;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
}

const SCORES: Readonly<Record<GameResult, readonly number[]>> = {
  '1-0': [1, 0],
  '0-1': [0, 1],
  '1/2-1/2': [0.5, 0.5],
  '*': [0, 0],
};

/** An offer made on one's own move waits for the opponent too. */
function awaited(snapshot: Snapshot): Seat[] {
  if (!snapshot.matches('playing')) return [];
  const mover = sideToMove(snapshot.context);
  const sides = snapshot.context.offeredBy === mover ? [mover, opponentOf(mover)] : [mover];
  return sides.map((side) => SIDES.indexOf(side));
}

function candidates({ context }: Snapshot, seat: Seat): Move[] {
  const side = SIDES[seat];
  const answers: Move[] =
    context.offeredBy === side ? [] : [{ type: 'accept' }, { type: 'decline' }];
  if (side !== sideToMove(context)) {
    return [...answers, { type: 'takeback' }, { type: 'offer', side }, { type: 'resign', side }];
  }
  const others = ['claim', 'takeback', 'offer', 'resign', 'flag'] as const;
  return [
    ...legalSans(context.ply.fen).map((san): Move => ({ type: 'move', san })),
    ...answers,
    ...others.map((type): Move => ({ type })),
  ];
}

function standing({ context }: Snapshot): Standing {
  return { scores: SCORES[context.result], winner: winnerOf(context.result) };
}

export const game: Game<Chess> = {
  id: 'chess',
  machine,
  setupSchema,
  rematch,
  awaited,
  candidates,
  explainRefusal,
  observe,
  standing,
  parseMove: (text, snapshot) => parseMove(text, snapshot.context.ply.fen),
  formatMove,
};

import { defineGame, type Game, type Seat } from 'spieltisch/core';
import { claimCandidates } from './claims.ts';
import { standingOf } from './ending.ts';
import { invariants } from './invariants.ts';
import { LEVELS } from './levels.ts';
import { machine, type Snapshot } from './machine.ts';
import { tagline, title } from './messages/title.ts';
import { words } from './messages/words.ts';
import { legalSans } from './movegen.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { observe } from './observation.ts';
import { SIDES, opponentOf } from './pieces.ts';
import { explainRefusal } from './refusal.ts';
import { sideToMove } from './rules.ts';
import { sample } from './sample.ts';
import { options, rematch } from './setup.ts';
import type { Chess } from './types.ts';

/** An offer made on one's own move waits for the opponent too. */
function awaited(snapshot: Snapshot): Seat[] {
  if (!snapshot.matches('playing')) return [];
  const mover = sideToMove(snapshot.context);
  const sides = snapshot.context.offeredBy === mover ? [mover, opponentOf(mover)] : [mover];
  return sides.map((side) => SIDES.indexOf(side));
}

const ANYONES_MOVES = ['accept', 'decline', 'takeback', 'offer', 'resign'] as const;
const MOVERS_MOVES = ['accept', 'decline', 'claim', 'takeback', 'offer', 'resign', 'flag'] as const;

function candidates({ context }: Snapshot, seat: Seat): Move[] {
  const side = SIDES[seat];
  if (side === undefined) return [];
  if (side !== sideToMove(context)) return ANYONES_MOVES.map((type) => ({ type }));
  return [
    ...legalSans(context.ply.fen).map((san): Move => ({ type: 'move', san })),
    ...MOVERS_MOVES.map((type) => ({ type })),
    ...claimCandidates(context).map((san): Move => ({
      type: 'claim',
      san,
    })),
  ];
}

export const game: Game<Chess> = defineGame({
  id: 'chess',
  title,
  tagline,
  players: { min: SIDES.length, max: SIDES.length },
  options,
  machine,
  awaited,
  candidates,
  observe,
  showsResult: true,
  moves: {
    // The guards know every legal move, and listing them all would cost more than making one.
    move: { public: true, unlisted: true },
    claim: { public: true, unlisted: true },
    offer: { rateLimited: true },
    decline: { madeFor: 'noAnswer' },
    takeback: { needsConsent: true, madeFor: 'takeback' },
    resign: { madeFor: 'givingUp' },
    flag: { hostOnly: true, madeFor: 'timeOut' },
  },
  gestures: ['beginPromotion', 'cancelPromotion'],
  standing: ({ context }) => standingOf(context),
  turns: ({ context }) => context.ply.count,
  // A move is White's ply and Black's.
  movesMade: ({ context }) => Math.ceil(context.ply.count / 2),
  rematch,
  isPractice: ({ fen }) => fen !== undefined,
  levels: LEVELS,
  notation: {
    parse: (text, { context }) => parseMove(text, context.ply.fen),
    format: (move, { context }) => formatMove(move, sideToMove(context)),
    namesSeats: true,
  },
  refusal: explainRefusal,
  words,
  hidden: () => [],
  invariants,
  sample,
});

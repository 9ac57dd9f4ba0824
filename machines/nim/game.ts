import * as v from 'valibot';
import type { Game, GameTypes } from '../core/game.ts';
import { fail, ok } from '../core/result.ts';
import { playerEntries, record } from '../core/schema.ts';
import { splitSeat, withSeat } from '../core/seats.ts';
import {
  machine,
  standingOf,
  type Entry,
  type Move,
  type Position,
  type Snapshot,
} from './machine.ts';

export interface Nim extends GameTypes {
  snapshot: Snapshot;
  move: Move;
  observation: Position;
  entry: Entry;
}

export const game: Game<Nim> = {
  id: 'nim',
  machine,
  setupSchema: record({ players: v.pipe(v.array(record(playerEntries)), v.length(2)) }),
  rematch: ({ players }) => ({ players: players.toReversed() }),
  awaited: (snapshot) => (snapshot.matches('turn') ? [snapshot.context.mover] : []),
  candidates: ({ context }, seat) =>
    seat === context.mover ? [1, 2, 3].map((count) => ({ type: 'take', count })) : [],
  explainRefusal: () => ({ type: 'notAMove' }),
  observe: ({ context: { sticks, mover, winner } }) => ({ sticks, mover, winner }),
  standing: ({ context }) => standingOf(context),
  parseMove(text) {
    const { rest, ...named } = splitSeat(text.trim().toLowerCase());
    if (rest === 'resign') return ok({ type: 'resign', ...named });
    const count = /^take\s+(\d)$/.exec(rest)?.[1];
    return count
      ? ok({ type: 'take', count: Number(count), ...named })
      : fail({ type: 'notAMove' });
  },
  formatMove: (move, { context }) =>
    withSeat(move.type === 'take' ? `take ${move.count}` : move.type, move.seat, context.mover),
  giveUp: { type: 'resign' },
};

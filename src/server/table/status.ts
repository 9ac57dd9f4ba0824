import type { Seat, Viewer } from '../../../machines/core/game.ts';
import { turnsOf, type Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { isAllowed, playersOf, type LegalMove } from '../../../machines/core/moves.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { runningSeat } from '../../../machines/host/clock.ts';
import { awaitedComputer } from '../../../machines/host/computer.ts';
import type { Update } from '../../../machines/host/protocol.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import type { Status } from '../../online/protocol.ts';
import { askable, proposable, proposalOf } from './consent.ts';
import type { Situation } from './decision.ts';
import type { TurnTimer } from './duties.ts';
import { hasSatOut, latestOf, matchAt } from './state.ts';

// A status lists what may be told. Nothing is copied into it wholesale.

export interface Surroundings extends Situation {
  readonly timer?: TurnTimer;
  /** Names the part of the game at which a move has just failed. */
  readonly fault?: string;
}

interface Listener {
  readonly key: string | null;
  readonly isScreen: boolean;
}

/** What a connection may know of the game. The update has frames only for a screen, and only after a change. */
interface Sight {
  readonly update: Update;
  readonly viewer: Viewer;
  readonly seen: object;
}

function isInView(seat: Seat, sight: Sight | undefined): boolean {
  return seat === sight?.viewer && !sight.update.cover?.isCovered;
}

function mayGiveUp(match: Match, seats: readonly Seat[]): boolean {
  const move = moveFor(match.game, 'givingUp');
  return !isOver(match) && seats.some((seat) => isAllowed(match, { ...move, seat }));
}

/** A board offers the moves that need consent too. */
function viewOf(match: Match, update: Update, asked: readonly LegalMove[]): Update {
  const { clocks: left } = match;
  const running = left && turnsOf(match) > 0 ? runningSeat(match) : null;
  return {
    ...update,
    legal: asked.length > 0 ? [...update.legal, ...asked] : update.legal,
    clock: left ? { left, running, isPaused: false } : null,
    computer: { type: awaitedComputer(match) === undefined ? 'idle' : 'thinking' },
  };
}

export function statusOf(table: Surroundings, { key, isScreen }: Listener, sight?: Sight): Status {
  const { state, present, timer, fault } = table;
  const { created, room } = state;
  const { places, creator, next } = room.context;
  const now = Date.now();
  const match = state.match && matchAt(state, now);
  const update = sight?.update;
  const seats = seatsOf(room.context, key);
  const isWaiting = room.value === 'waiting';
  const isCancelled = room.value === 'cancelled';
  const asked = match ? askable(match, seats).filter(({ seat }) => isInView(seat, sight)) : [];
  const players = match ? playersOf(match) : places.map(({ player }) => player);
  return {
    table: state.id,
    game: created.game,
    version: match?.version ?? 0,
    seats,
    players: places.map(({ player }) => player?.name ?? null),
    waiting: isWaiting,
    over: isCancelled || Boolean(update?.standing),
    toMove: update?.awaited[0] ?? null,
    legal: update?.legal.map(({ text }) => text) ?? [],
    seen: sight?.seen ?? null,
    clocks: match?.clocks,
    awaited: update?.awaited ?? [],
    standing: update?.standing ?? undefined,
    ownVersion: latestOf(state, seats, 'own'),
    satOut: hasSatOut(state, seats) || undefined,
    computers: players.map((player) => player?.bot ?? null),
    present,
    hints: created.hints,
    creatorSeats: seatsOf(room.context, creator),
    isCreator: key === creator,
    setup: isWaiting ? created.setup : undefined,
    cancelled: isCancelled || undefined,
    proposal: proposalOf(room),
    mayPropose: proposable(table, key),
    askable: asked.length > 0 ? asked.map(({ text }) => text) : undefined,
    mayLeave: isScreen && match ? mayGiveUp(match, seats) : undefined,
    next: next ?? undefined,
    deadline: timer && { seats: timer.seats, leftMs: Math.max(0, timer.dueAt - now) },
    fault,
    view: match && update?.frames.length ? viewOf(match, update, asked) : undefined,
  };
}

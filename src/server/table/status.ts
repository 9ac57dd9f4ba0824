import { isSlow } from '../../../machines/core/clock.ts';
import type { Match } from '../../../machines/core/match.ts';
import { playersOf } from '../../../machines/core/moves.ts';
import type { LegalMove } from '../../../machines/core/question.ts';
import type { Seat, Viewer } from '../../../machines/core/types.ts';
import { runningSeats } from '../../../machines/host/clock.ts';
import { awaitedComputer } from '../../../machines/host/computer.ts';
import type { Update } from '../../../machines/host/protocol.ts';
import { nextGameOf, seatsOf, subjectOf } from '../../../machines/room/room.ts';
import { gamesIn, winsOf } from '../../../machines/room/sheet.ts';
import type { Countdown, Member, Status } from '../../online/protocol.ts';
import { proposableGame, votersOn } from './ballot.ts';
import { agreedSeats, askable, consentingKeys, proposableMove } from './consent.ts';
import { inTurnOrder, peopleWith } from './evening.ts';
import { mayGiveUp } from './moves.ts';
import type { Situation } from './situation.ts';
import { hasSatOut, latestVersion, matchAt, type TableState } from './state.ts';

// A status is built field by field, so that no secret is copied into it by accident.

interface Listener {
  readonly key: string | null;
  readonly isScreen: boolean;
}

/** What a connection may know of the game. The update has frames only for a screen, and only after a change. */
interface GameView {
  readonly update: Update;
  readonly viewer: Viewer;
  readonly seen: object;
}

function isInView(seat: Seat, view: GameView | undefined): boolean {
  return seat === view?.viewer && !view.update.cover?.isCovered;
}

/** The keys that have a say in the open question. */
export function askedKeys(state: TableState): string[] {
  const { room } = state;
  if (room.context.agreed.length === 0) return [];
  return room.matches('over') ? votersOn(state, nextGameOf(room.context)) : consentingKeys(state);
}

function peopleAt({ state, connected }: Situation, own: string | null): Member[] {
  const { evening, room } = state;
  const { agreed, declined } = room.context;
  const asked = askedKeys(state);
  const turns = inTurnOrder(evening);
  function answerOf(key: string | null): Member['answer'] {
    if (key === null || !asked.includes(key)) return undefined;
    if (agreed.includes(key)) return 'yes';
    return declined.includes(key) ? 'no' : 'open';
  }
  return evening.people.map(({ name, bot, key }, person) => ({
    name,
    bot,
    seat: evening.seated.includes(person) ? evening.seated.indexOf(person) : null,
    isPresent: key !== null && connected.has(key),
    isOwn: key !== null && key === own,
    turn: turns.indexOf(person),
    answer: answerOf(key),
  }));
}

function timeUntil(dueAt: number): number {
  return Math.max(0, dueAt - Date.now());
}

function proposalOf({ state, waits: { silence } }: Situation): Status['proposal'] {
  const { context } = state.room;
  const { agreed, question, move, terms } = context;
  if (agreed.length === 0) return undefined;
  const seats = agreedSeats(state);
  if (!state.room.matches('over'))
    return { what: subjectOf(context), move: move?.shown, seats, question };
  const [by] = peopleWith(state.evening, agreed.slice(0, 1));
  const dismissInMs = silence && timeUntil(silence.dueAt);
  return { what: nextGameOf(context), seats, question, by, dismissInMs, ...terms };
}

function countdownOf({ seats, dueAt }: { seats: readonly Seat[]; dueAt: number }): Countdown {
  return { seats, leftMs: timeUntil(dueAt) };
}

/** A board offers the moves that need consent too. */
function viewOf(match: Match, update: Update, asked: readonly LegalMove[]): Update {
  const { clocks: left } = match;
  return {
    ...update,
    legal: asked.length > 0 ? [...update.legal, ...asked] : update.legal,
    clock: left ? { left, running: runningSeats(match), isPaused: false } : null,
    computer: { type: awaitedComputer(match) === undefined ? 'idle' : 'thinking' },
  };
}

export function statusOf(table: Situation, { key, isScreen }: Listener, view?: GameView): Status {
  const { state, present, waits, fault, reaction } = table;
  const { created, room, evening } = state;
  const { slow, absent } = waits;
  const { clock } = created.setup;
  const { places, creator, next } = room.context;
  const match = state.match && matchAt(state, Date.now());
  const update = view?.update;
  const seats = seatsOf(room.context, key);
  const isWaiting = room.value === 'waiting';
  const isCancelled = room.value === 'cancelled';
  const asked = match ? askable(match, seats).filter(({ seat }) => isInView(seat, view)) : [];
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
    seen: view?.seen ?? null,
    clocks: match?.clocks,
    awaited: update?.awaited ?? [],
    standing: update?.standing ?? undefined,
    ownVersion: latestVersion(state, seats, 'own'),
    satOut: hasSatOut(state, seats) || undefined,
    computers: players.map((player) => player?.bot ?? null),
    present,
    hints: created.hints,
    waitSeconds: isSlow(clock) ? undefined : created.waitSeconds,
    days: isSlow(clock) ? clock.days : undefined,
    code: evening.code,
    evening: {
      games: gamesIn(evening.sheet),
      players: evening.people.map(({ name }, person) => ({
        name,
        wins: winsOf(evening.sheet, person),
      })),
    },
    people: peopleAt(table, key),
    sheet: isScreen ? evening.sheet : undefined,
    reaction,
    creatorSeats: seatsOf(room.context, creator),
    isCreator: key === creator,
    setup: isWaiting ? created.setup : undefined,
    cancelled: isCancelled || undefined,
    proposal: proposalOf(table),
    mayPropose:
      key === null ? undefined : (proposableMove(state, key) ?? proposableGame(table, key)),
    askable: asked.length > 0 ? asked.map(({ text }) => text) : undefined,
    mayLeave: isScreen && match ? seats.some((seat) => mayGiveUp(match, seat)) : undefined,
    next: next ?? undefined,
    deadline: slow && countdownOf(slow),
    absence: absent && { ...countdownOf(absent), endsByItself: absent.endsByItself },
    fault,
    view: match && update?.frames.length ? viewOf(match, update, asked) : undefined,
  };
}

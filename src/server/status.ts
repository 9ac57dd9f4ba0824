import type { Seat } from '../../machines/core/game.ts';
import { latestVersionBy, type Match } from '../../machines/core/match.ts';
import { isOver } from '../../machines/core/moment.ts';
import { hasForfeited, playersOf, type LegalMove } from '../../machines/core/moves.ts';
import { isHostsForfeit, moveFor } from '../../machines/core/policy.ts';
import type { Sight, Update } from '../../machines/host/protocol.ts';
import { activityOf } from '../../machines/host/update.ts';
import type { RoomSnapshot } from '../../machines/room/machine.ts';
import { isLastToAgree, seatsOf, subjectOf, type Proposal } from '../../machines/room/room.ts';
import type { Status } from '../online/protocol.ts';
import type { Attendee } from './Attendee.ts';
import type { LiveGame } from './LiveGame.ts';
import { hasSatOut } from './patience.ts';
import type { Founding } from './records.ts';

// A status lists what may be told. Nothing is copied into it wholesale.

export interface Scene {
  readonly id: string;
  readonly founding: Founding;
  readonly room: RoomSnapshot;
  readonly game: LiveGame | undefined;
  readonly present: readonly Seat[];
}

export function proposalOf(room: RoomSnapshot): Status['proposal'] {
  const { context } = room;
  if (context.agreed.length === 0) return undefined;
  const what = room.matches('over') ? 'rematch' : subjectOf(context);
  return {
    what,
    move: context.move?.shown,
    seats: context.agreed.flatMap((key) => seatsOf(context, key)),
    question: context.question,
  };
}

/** Where a player can sit out, a rematch does not wait for the devices that have gone. */
export function excusedAt({
  room,
  game,
  present,
}: Pick<Scene, 'room' | 'game' | 'present'>): string[] {
  if (!game || !moveFor(game.match.game, 'slowPlayer')) return [];
  return room.context.places.flatMap(({ key }, seat) =>
    key === null || present.includes(seat) ? [] : key,
  );
}

/** A move needs no yes from a device whose seats the computer plays on. */
export function forfeitersAt({ room, game }: Pick<Scene, 'room' | 'game'>): string[] {
  const { context } = room;
  const isOut = (key: string): boolean =>
    game !== undefined && seatsOf(context, key).every((seat) => hasForfeited(game.match, seat));
  return context.places.flatMap(({ key }) => (key !== null && isOut(key) ? key : []));
}

/** What a device may ask for, or say yes to. */
export function proposable(
  scene: Pick<Scene, 'room' | 'game' | 'present'>,
  key: string | null,
): Proposal | undefined {
  const { room, game } = scene;
  if (key === null || !game) return undefined;
  const what = isOver(game.match) ? 'rematch' : subjectOf(room.context);
  if (what !== 'rematch' && forfeitersAt(scene).includes(key)) return undefined;
  if (what === 'takeback' && room.context.agreed.length === 0) {
    if (!game.mayTakeBack(seatsOf(room.context, key))) return undefined;
  }
  const hasAgreed = what === 'rematch' && room.context.agreed.includes(key);
  if (hasAgreed && isLastToAgree(room.context, key, excusedAt(scene))) return what;
  return room.can({ type: 'propose', what, key }) ? what : undefined;
}

/** An advisor's error may name a card. The server tries again anyway. */
function withoutFailure(update: Update): Update {
  return update.computer.type === 'failed' ? { ...update, computer: { type: 'thinking' } } : update;
}

function isInView(seat: Seat, sight: Sight | undefined): boolean {
  return seat === sight?.frame.viewer && !sight.update.cover?.isCovered;
}

/** A board offers the moves that need consent too. */
function viewOf(update: Update, askable: readonly LegalMove[]): Update {
  const legal = askable.length > 0 ? [...update.legal, ...askable] : update.legal;
  return { ...withoutFailure(update), legal };
}

/** A client takes its move for made once this rises, so what the server does for it must not count. */
export function ownVersionOf(match: Match, seats: readonly Seat[]): number {
  const { game, clocks } = match;
  const made = [moveFor(game, 'timeOut')?.type, moveFor(game, 'slowPlayer')?.type];
  return latestVersionBy(match, seats, ({ type, seat }) => {
    if (!hasForfeited(match, seat)) return !made.includes(type);
    // Giving up is a move of one's own. Running out of time is not, nor what the computer plays next.
    return isHostsForfeit(game, type) && clocks?.[seat] !== 0;
  });
}

/** `update` is the host's news, if that is the occasion. */
export function statusOf(scene: Scene, { client, sight }: Attendee, update?: Update): Status {
  const { id, founding, room, game, present } = scene;
  const { places, creator, next } = room.context;
  const seats = seatsOf(room.context, client.key);
  const isWaiting = room.value === 'waiting';
  const isCancelled = room.value === 'cancelled';
  const askable = game?.askable(seats).filter(({ seat }) => isInView(seat, sight)) ?? [];
  return {
    table: id,
    game: founding.game,
    version: sight?.update.version ?? 0,
    seats,
    players: places.map(({ player }) => player?.name ?? null),
    waiting: isWaiting,
    over: isCancelled || Boolean(sight?.update.standing),
    toMove: sight?.update.awaited[0] ?? null,
    legal: sight?.update.legal.map(({ text }) => text) ?? [],
    seen: sight?.frame.seen ?? null,
    clocks: game?.match.clocks && activityOf(game.host.getSnapshot()).clock?.left,
    awaited: sight?.update.awaited ?? [],
    standing: sight?.update.standing ?? undefined,
    ownVersion: game && seats.length > 0 ? ownVersionOf(game.match, seats) : 0,
    satOut: (game && hasSatOut(game.match, seats)) || undefined,
    computers: (game ? playersOf(game.match) : places.map(({ player }) => player)).map(
      (player) => player?.bot ?? null,
    ),
    present,
    hints: founding.hints,
    creatorSeats: seatsOf(room.context, creator),
    isCreator: client.key === creator,
    setup: isWaiting ? founding.setup : undefined,
    cancelled: isCancelled || undefined,
    proposal: proposalOf(room),
    mayPropose: proposable(scene, client.key),
    askable: askable.length > 0 ? askable.map(({ text }) => text) : undefined,
    mayLeave: client.isScreen ? game?.mayGiveUp(seats) : undefined,
    next: next ?? undefined,
    deadline: game?.deadline,
    fault: game?.fault,
    view: update && client.isScreen ? viewOf(update, askable) : undefined,
  };
}

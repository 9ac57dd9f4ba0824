import { recapLength, type Match } from '../core/match.ts';
import { awaitedOf, isCovered, isOver, toMove } from '../core/moment.ts';
import { legalMoves, playersOf } from '../core/moves.ts';
import type { LegalMove } from '../core/question.ts';
import { standingOf } from '../core/standing.ts';
import { awaitedAmong, hasCover, permissionsOf, playingSeats } from './access.ts';
import { keepsTime, matchNow, seatsOnClock } from './context.ts';
import { seeDifferently } from './cover.ts';
import { logFor, type Audience } from './frames.ts';
import type { HostSnapshot } from './machine.ts';
import type {
  Access,
  ClockReading,
  ComputerStatus,
  CoverStatus,
  Frame,
  Update,
} from './protocol.ts';

type Activity = Pick<Update, 'clock' | 'computer'>;

function clockOf(host: HostSnapshot): ClockReading | null {
  const { context } = host;
  if (!keepsTime(context)) return null;
  return {
    left: matchNow(context).clocks ?? [],
    running: host.matches({ clock: { set: 'running' } }) ? seatsOnClock(context) : [],
    isPaused: host.matches({ clock: 'paused' }),
  };
}

function computerOf(host: HostSnapshot): ComputerStatus {
  if (host.value.computers === 'failed') return { type: 'failed', detail: host.context.failure };
  return { type: typeof host.value.computers === 'object' ? 'thinking' : 'idle' };
}

/** The part of an update that is the host's own. */
export function activityOf(host: HostSnapshot): Activity {
  return { clock: clockOf(host), computer: computerOf(host) };
}

type AccessWithHolder = Access & Pick<Audience, 'holder'>;

function coverOf(match: Match, access: AccessWithHolder): CoverStatus | null {
  const own = hasCover(match, access) && { seat: toMove(match), isCovered: isCovered(match) };
  const cover = own || access.holder;
  if (!cover) return null;
  const readers = playingSeats(match, access);
  const recap = recapLength(match, cover.seat, readers, access.logMoves);
  const shared = match.secrets.length > 0 && logFor(match, access, readers);
  const log = shared && { log: shared.entries, ...(shared.tail && { isLogCut: true }) };
  return { ...cover, isInChart: cover === own, recap, ...log };
}

/** A seat's moves tell of its hand, so they are listed only beside its own view. */
function legalFor(match: Match, access: AccessWithHolder): LegalMove[] {
  const { holder } = access;
  if (holder?.isCovered) return [];
  const permissions = permissionsOf(match, access);
  const legal = legalMoves(match, permissions);
  const viewer = holder?.seat ?? awaitedAmong(match, permissions.seats);
  const own = legal.filter(({ seat }) => seat === viewer);
  return own.length < legal.length && seeDifferently(match, access) ? own : legal;
}

/** With no clock running and no computer thinking. A host or a server adds those. */
export function updateOf(match: Match, access: AccessWithHolder, frames: readonly Frame[]): Update {
  const { game, version } = match;
  return {
    type: 'update',
    game: game.id,
    players: playersOf(match).map(({ name, bot }) => (bot ? { name, bot } : { name })),
    seats: access.seats,
    version,
    frames,
    awaited: awaitedOf(match),
    legal: legalFor(match, access),
    standing: isOver(match) ? standingOf(match) : null,
    cover: coverOf(match, access),
    clock: null,
    computer: { type: 'idle' },
  };
}

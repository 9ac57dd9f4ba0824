import { recapLength, type Match } from '../core/match.ts';
import { awaitedOf, isCovered, isOver, toMove } from '../core/moment.ts';
import { legalMoves, playersOf } from '../core/moves.ts';
import { standingOf } from '../core/standing.ts';
import { hasCover, partyOf } from './access.ts';
import { keepsTime, matchNow } from './context.ts';
import type { HostSnapshot } from './machine.ts';
import type { Access, ClockReading, ComputerStatus, Frame, Update } from './protocol.ts';

type Activity = Pick<Update, 'clock' | 'computer'>;

const NO_ACTIVITY: Activity = { clock: null, computer: { type: 'idle' } };

function clockOf(host: HostSnapshot): ClockReading | null {
  const { context } = host;
  if (!keepsTime(context)) return null;
  return {
    left: matchNow(context).clocks ?? [],
    running: host.matches({ clock: { set: 'running' } }) ? toMove(context.match) : null,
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

/** With no host, nothing runs and nobody thinks. */
export function updateOf(
  match: Match,
  access: Access,
  frames: readonly Frame[],
  { clock, computer }: Activity = NO_ACTIVITY,
): Update {
  const { game, version } = match;
  return {
    type: 'update',
    game: game.id,
    players: playersOf(match).map(({ name, bot }) => (bot ? { name, bot } : { name })),
    seats: access.seats,
    version,
    frames,
    awaited: awaitedOf(match),
    legal: legalMoves(match, partyOf(match, access)),
    standing: isOver(match) ? standingOf(match) : null,
    cover: hasCover(match, access)
      ? { isCovered: isCovered(match), recap: recapLength(match) }
      : null,
    clock,
    computer,
  };
}

import type { Ask } from '../../../machines/core/advisor.ts';
import type { Match } from '../../../machines/core/match.ts';
import { localAccess } from '../../../machines/host/access.ts';
import { privateHost } from '../../../machines/host/host.ts';
import { ask as askWorker } from '../../advice/workers.ts';
import { watchBeside } from '../../chart/beside.ts';
import type { TableInput } from '../../table/logic.ts';
import { COMPUTER_PACE, monotonicTime } from '../../table/time.ts';

/** A host in this page, for as long as its table is on screen. Without `store` nothing is saved. */
export function localHost(
  match: Match,
  store?: (played: Match) => Promise<void>,
  logMoves?: number,
): TableInput {
  const ask: Ask = (question, signal) => askWorker(match.game.id, question, signal);
  const time = monotonicTime;
  const host = { match, time, ask, store, pace: COMPUTER_PACE, clock: 'paused' } as const;
  const access = { ...localAccess(match, true), logMoves };
  return { connect: privateHost(host, access, watchBeside), ask, time };
}

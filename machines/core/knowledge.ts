import { blame, demand } from './faults.ts';
import type { Game } from './game.ts';
import { beforeStart, entriesSince, logOf, type Match } from './match.ts';
import { seenBy } from './moment.ts';
import type { Knowledge } from './question.ts';
import type { GameTypes, Seat } from './types.ts';

/** With the whole log, or the entries after version `since`. */
export function knowledgeOf<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  since = 0,
): Knowledge<T> {
  return {
    seat,
    seen: seenBy(match, seat),
    log: since > 0 ? entriesSince(match, since, [seat]) : logOf(match, [seat]),
    state: match.snapshot.value,
    seatCount: match.setup.players.length,
    forfeited: match.forfeit?.seats ?? [],
  };
}

/** A match that the seat could not tell from the true one. It has no past, so it has no save. */
export function sampledMatch(game: Game, known: Knowledge, seed: string): Match {
  const { seat, seen, log, state, seatCount, forfeited } = known;
  const context = blame(game, 'sample', () => game.sample?.({ seen, seat, log, seed }));
  demand(context instanceof Object, game, 'sample', 'return a whole context', context);
  const from = beforeStart(game);
  return {
    game,
    seed,
    setup: { players: Array.from({ length: seatCount }, () => ({ name: '' })) },
    snapshot: from.machine.resolveState({ value: state, context }),
    forfeit: forfeited.length > 0 ? { seats: forfeited, endsGame: false } : undefined,
    version: 0,
    opening: [],
    secrets: [],
    latest: null,
    cause: { event: { type: 'start' }, from },
  };
}

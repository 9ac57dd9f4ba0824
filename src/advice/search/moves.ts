import type { EventObject } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import { policyOf } from '../../../machines/core/policy.ts';

/** A computer does not give up, ask for favours or stand in for the host. It may decline. */
export function isPlayable(game: Game, { type }: EventObject): boolean {
  const { hostOnly, needsConsent, rateLimited, madeFor = 'noAnswer' } = policyOf(game, type);
  return !hostOnly && !needsConsent && !rateLimited && madeFor === 'noAnswer';
}

/** With nothing else to do, it makes those moves too. */
export function playable<Move extends EventObject>(
  game: Game,
  legal: readonly Move[],
): readonly Move[] {
  const usual = legal.filter((move) => isPlayable(game, move));
  return usual.length > 0 ? usual : legal;
}

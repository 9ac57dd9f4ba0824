import { DECK, type Card } from '../../../machines/core/cards.ts';
import type { Game } from '../../../machines/core/game.ts';
import { splitSeat } from '../../../machines/core/notation.ts';
import { policyOf } from '../../../machines/core/policy.ts';
import type { LegalMove } from '../../../machines/core/question.ts';
import type { Route } from './steps.ts';

/**
 * The move that would play a card which no legal move names: a legal one with its card replaced.
 * The table refuses it and says why. Undefined unless that refusal is certain.
 */
export function attemptWith(card: Card, routes: readonly Route[], game: Game): string | undefined {
  const steps = routes.flatMap(({ fields }) => fields.flat());
  if (steps.some(({ value }) => value === card)) return undefined;
  for (const { move, fields } of routes) {
    const [only, ...others] = fields.flat();
    const played = DECK.find((each) => each === only?.value);
    if (played && others.length === 0 && !policyOf(game, move.type).unlisted)
      return replaceCard(move, played, card);
  }
  return undefined;
}

/** It names its seat, since another seat at this screen may hold such a card too. */
function replaceCard({ text, seat }: LegalMove, played: Card, card: Card): string | undefined {
  const words = splitSeat(text).rest.split(' ');
  if (!words.includes(played)) return undefined;
  return `${words.with(words.indexOf(played), card).join(' ')} seat ${seat}`;
}

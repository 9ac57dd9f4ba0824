import { game, type Blackjack } from '../../../machines/blackjack/game.ts';
import { activeHandOf } from '../../../machines/blackjack/observation.ts';
import { logOf, type Match } from '../../../machines/core/match.ts';
import type { Kit } from '../kit.ts';
import { words } from './messages/words.ts';

/** What each seat won for every chip that it bet at the start of a round. */
function results(match: Match<Blackjack>): number[] {
  const { setup, snapshot } = match;
  const log = logOf(match);
  const { scores } = game.standing(snapshot);
  return setup.players.map(({ chips }, seat) => {
    const bets = log.map((entry) =>
      entry.type === 'bet' && entry.seat === seat ? entry.chips : 0,
    );
    const wagered = bets.reduce((sum, bet) => sum + bet, 0);
    return wagered > 0 ? ((scores[seat] ?? chips) - chips) / wagered : 0;
  });
}

export const kit: Kit<Blackjack> = {
  game,
  words,
  contest: 'house',
  lengthMoves: ['again', 'quit'],
  stakeOf: (seen) => activeHandOf(seen)?.bet ?? 0,
  results,
};

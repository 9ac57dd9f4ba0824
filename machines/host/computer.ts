import { questionFor } from '../core/advisor.ts';
import type { Match } from '../core/match.ts';
import { awaitedOf } from '../core/moment.ts';
import { humanSeats, isComputer, playersOf } from '../core/moves.ts';
import type { Question } from '../core/question.ts';
import { seedRandom } from '../core/random.ts';
import { required } from '../core/result.ts';
import type { Seat } from '../core/types.ts';
import { budgetOf } from './clock.ts';
import type { Pace } from './time.ts';

// What a computer player is asked, by a host or by a table on the server.

/** The first computer player that the match waits for. */
export function awaitedComputer(match: Match): Seat | undefined {
  if (!playersOf(match).some(({ bot }) => bot)) return undefined;
  return awaitedOf(match).find((seat) => isComputer(match, seat));
}

/** How long it may take, at least and at most. It is slow on purpose only for a screen, and not once all have given up. */
export function paceOf(match: Match, { leastMs, mostMs }: Pace, isWatched: boolean): Pace {
  const budget = budgetOf(match, awaitedComputer(match) ?? 0);
  const isFollowed = isWatched && !(match.forfeit && humanSeats(match).length === 0);
  return { leastMs: isFollowed ? Math.min(leastMs, budget) : 0, mostMs: Math.min(mostMs, budget) };
}

export function questionOf(match: Match, limitMs: number): Question {
  const seat = required(awaitedComputer(match), 'a computer to move');
  const level = required(playersOf(match)[seat]?.bot, 'a level');
  // Derived from the seed, so that a game repeats. A quarter of the hash gives away nothing of the deal.
  const [stream] = seedRandom(`${match.seed} advisor ${seat} ${match.version}`);
  const question = questionFor(match, seat, level, String(stream));
  return limitMs === Infinity ? question : { ...question, limitMs };
}

import { blame, demand } from './faults.ts';
import { isOver, type Moment } from './moment.ts';
import { hasForfeited } from './moves.ts';
import type { Output, Seat, Setup, Standing } from './types.ts';

/** Each seat's place, by the first of the criteria on which seats differ. More is better. */
export function ranksBy(...criteria: (readonly number[])[]): number[] {
  const seats = [...(criteria[0]?.keys() ?? [])];
  const isAhead = (seat: Seat, other: Seat): boolean => {
    const deciding = criteria.find((values) => values[seat] !== values[other]);
    return (deciding?.[seat] ?? 0) > (deciding?.[other] ?? 0);
  };
  return seats.map((seat) => 1 + seats.filter((other) => isAhead(other, seat)).length);
}

function outputOf({ game, snapshot }: Moment, count: number): Output {
  const isDone = snapshot.status === 'done';
  if (!isDone && !game.standing) return { scores: Array.from({ length: count }, () => 0) };
  const output: Output = isDone
    ? snapshot.output
    : blame(game, 'standing', () => game.standing?.(snapshot));
  const isPerSeat = (values: unknown): boolean =>
    Array.isArray(values) && values.length === count && values.every(Number.isFinite);
  const { scores, ranks = scores }: Partial<Output> = output ?? {};
  const part = isDone ? 'the output of its machine' : 'the result of standing';
  const should = `be { scores } or { scores, ranks }, with a number for each of the ${count} seats`;
  demand(isPerSeat(scores) && isPerSeat(ranks), game, part, should, output);
  return output;
}

export function standingOf(match: Moment & { readonly setup: Setup }): Standing {
  const { players } = match.setup;
  const output = outputOf(match, players.length);
  const merits = output.ranks?.map((rank) => -rank) ?? output.scores;
  const ranks = ranksBy(
    players.map((_, seat) => Number(!hasForfeited(match, seat) && seat === output.winner)),
    merits.map((merit, seat) => (hasForfeited(match, seat) ? -Infinity : merit)),
  );
  const first = ranks.indexOf(1);
  const isAlone = players.length > 1 && first === ranks.lastIndexOf(1);
  return { scores: [...output.scores], ranks, winner: isOver(match) && isAlone ? first : null };
}

/** What a board may show beside the names, if the game keeps a standing. */
export function runningScores(
  match: Moment & { readonly setup: Setup },
): Output['scores'] | undefined {
  return match.game.standing && outputOf(match, match.setup.players.length).scores;
}

/** Those in first place, or nobody if all seats tie. */
export function winnersOf({ ranks }: Standing): Seat[] {
  const first = [...ranks.keys()].filter((seat) => ranks[seat] === 1);
  return first.length < ranks.length ? first : [];
}

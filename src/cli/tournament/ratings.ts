import { inverse, Matrix, solve } from 'ml-matrix';
import { sum, Z, type Interval } from '../arena/statistics.ts';

// The Bradley–Terry model, which is Elo's, for any number of seats: a player wins with its strength's
// share of all strength at the table. It is fitted to all games at once, so their order does not matter.

/** How often each of some players has won when they met. A tie splits a win. */
export interface Meeting {
  readonly players: readonly number[];
  readonly wins: readonly number[];
}

export interface Rating {
  readonly rating: number;
  /** At 95%. */
  readonly ratingInterval: Interval;
}

export const MEAN_RATING = 1500;
/** 400 points more are ten times the strength. */
const POINTS_PER_UNIT = 400 / Math.LN10;
/** The spread that is expected before any game. It keeps finite the rating of a player who wins them all. */
const PRIOR_POINTS = 1000;
const PRIOR_PRECISION = (POINTS_PER_UNIT / PRIOR_POINTS) ** 2;
const MOST_STEPS = 200;
const LONGEST_STEP = 1;
const SETTLED = 1e-9;

/** The slope of the results' log-probability, and how sharply it bends. */
function derivativesAt(
  strengths: readonly number[],
  meetings: readonly Meeting[],
): { readonly slope: number[]; readonly bend: Matrix } {
  const slope = strengths.map((strength) => -PRIOR_PRECISION * strength);
  const bend = Matrix.eye(strengths.length).mul(PRIOR_PRECISION);
  for (const { players, wins } of meetings) {
    const games = sum(wins);
    const weights = players.map((player) => Math.exp(strengths[player] ?? 0));
    const total = sum(weights);
    const chanceAt = (place: number): number => (weights[place] ?? 0) / total;
    for (const [place, player] of players.entries()) {
      const expected = games * chanceAt(place);
      slope[player] = (slope[player] ?? 0) + (wins[place] ?? 0) - expected;
      for (const [otherPlace, other] of players.entries()) {
        const change = expected * (Number(other === player) - chanceAt(otherPlace));
        bend.set(player, other, bend.get(player, other) + change);
      }
    }
  }
  return { slope, bend };
}

/** Newton's method. The strengths are logarithms, and sum to 0. */
function fit(count: number, meetings: readonly Meeting[]): number[] {
  let strengths = Array.from({ length: count }, () => 0);
  for (let round = 0; round < MOST_STEPS; round++) {
    const { slope, bend } = derivativesAt(strengths, meetings);
    const step = solve(bend, Matrix.columnVector(slope)).to1DArray();
    const length = Math.max(...step.map(Math.abs));
    if (length < SETTLED) break;
    const scale = Math.min(1, LONGEST_STEP / length);
    strengths = strengths.map((strength, player) => strength + scale * (step[player] ?? 0));
  }
  return strengths;
}

/** One for each player, in whole points around a mean of 1500. */
export function ratingsOf(count: number, meetings: readonly Meeting[]): Rating[] {
  const strengths = fit(count, meetings);
  const covariance = inverse(derivativesAt(strengths, meetings).bend);
  // No game tells where the whole field stands, so that part of the doubt is left out.
  const ofField = 1 / (PRIOR_PRECISION * count);
  const pointsOf = (strength: number): number =>
    Math.round(MEAN_RATING + POINTS_PER_UNIT * strength);
  return strengths.map((strength, player) => {
    const margin = Z * Math.sqrt(Math.max(0, covariance.get(player, player) - ofField));
    const ratingInterval = [pointsOf(strength - margin), pointsOf(strength + margin)] as const;
    return { rating: pointsOf(strength), ratingInterval };
  });
}

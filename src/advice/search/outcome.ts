import { best } from '../../../machines/core/advisor.ts';
import { sharesOfWin } from '../../../machines/core/measure.ts';
import type { Seat, Standing } from '../../../machines/core/types.ts';

/** How a playout went for one seat. */
export interface Outcome {
  /** Of the win. */
  readonly share: number;
  /** The points ahead of the best other seat, or for a player alone the score. */
  readonly lead: number;
  /** The same, with points that came late counting less: those say more about the random moves than about the first. */
  readonly earlyLead: number;
}

/** What points count for, against those that were scored just before them. */
const DISCOUNT = 0.6;

/** The ranks tell which way is ahead, since a low score wins some games. */
function leadOf(seat: Seat, { scores, ranks }: Standing): number {
  const [score = 0, rank = 1] = [scores[seat], ranks[seat]];
  const others = [...ranks.keys()].filter((other) => other !== seat);
  if (others.length === 0) return score;
  const rival = best(others, (other) => -(ranks[other] ?? 0));
  const gap = Math.abs(score - (scores[rival] ?? 0));
  return Math.sign((ranks[rival] ?? 0) - rank) * gap;
}

/** `earlier` has the standing after each scoring on the way. */
export function outcomeFor(seat: Seat, last: Standing, earlier: readonly Standing[]): Outcome {
  const lead = leadOf(seat, last);
  const earlyLead = earlier.reduceRight(
    (later, standing) => (1 - DISCOUNT) * leadOf(seat, standing) + DISCOUNT * later,
    lead,
  );
  return { share: sharesOfWin(last)[seat] ?? 0, lead, earlyLead };
}

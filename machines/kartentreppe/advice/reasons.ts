import type { Card } from 'spieltisch/core';
import type { Move } from '../notation.ts';
import type { Observation } from '../observation.ts';
import { DESTROY_COST, match, opponentOf, pointsOf, POINTS, type Side } from '../rules.ts';
import type { Option } from './search.ts';

/** Something that is true of a move: by the rules, or as a count over the search's playouts. */
export type Reason =
  | {
      readonly type:
        | 'endsInLead'
        | 'nothingFits'
        | 'turnsNothingUp'
        | 'playsOnBehind'
        | 'asGoodAsAny';
    }
  | { readonly type: 'takes' | 'gainsOnAverage'; readonly points: number }
  | { readonly type: 'denies' | 'keeps'; readonly card: Card }
  | { readonly type: 'lastCard'; readonly share: number; readonly otherwise: number };

const HIGH_POINTS = POINTS.Q;
/** A smaller gain in the chance of the last card is not worth a sentence. */
const NOTABLE_SHARE = 0.15;
const REASONS_GIVEN = 2;

function openCardOf({ columns }: Observation, move: Move): Card | undefined {
  return 'column' in move ? (columns[move.column - 1]?.open ?? undefined) : undefined;
}

function gainOf(seen: Observation, move: Move): number {
  const open = openCardOf(seen, move);
  if (move.type === 'destroy') return -DESTROY_COST;
  return move.type === 'combine' && open ? pointsOf([move.card, open]) : 0;
}

function endsGame({ columns, drawPile, hasProgress }: Observation, { type }: Move): boolean {
  if (type === 'discard') return drawPile === 1 && !hasProgress;
  return columns.reduce((sum, { height }) => sum + height, 0) === 1;
}

function leadAfter(seen: Observation, side: Side, move: Move): number {
  const total = (of: Side): number => seen.scores[of] + (seen.match?.carried[of] ?? 0);
  return total(side) - total(opponentOf(side)) + gainOf(seen, move);
}

function byTheRules(
  seen: Observation,
  side: Side,
  move: Move,
  others: readonly Move[],
): (Reason | false)[] {
  const open = openCardOf(seen, move);
  const combinations = others.filter(({ type }) => type === 'combine');
  const isEnd = endsGame(seen, move);
  const kept = seen.hand.find(
    (card) =>
      move.type === 'combine' &&
      open &&
      match(card, open) &&
      pointsOf([card]) >= Math.max(HIGH_POINTS, pointsOf([move.card]) + 1),
  );
  const wouldLose = (other: Move): boolean =>
    endsGame(seen, other) && leadAfter(seen, side, other) < 0;
  const isLastInColumn = 'column' in move && seen.columns[move.column - 1]?.height === 1;
  const goesOn = !isEnd && open !== undefined;
  return [
    move.type === 'combine' && { type: 'takes', points: gainOf(seen, move) },
    isEnd && leadAfter(seen, side, move) > 0 && { type: 'endsInLead' },
    move.type === 'discard' && combinations.length === 0 && { type: 'nothingFits' },
    !isEnd && combinations.length > 0 && combinations.every(wouldLose) && { type: 'playsOnBehind' },
    goesOn && pointsOf([open]) >= HIGH_POINTS && { type: 'denies', card: open },
    goesOn && kept !== undefined && { type: 'keeps', card: kept },
    goesOn && move.type === 'combine' && isLastInColumn && { type: 'turnsNothingUp' },
  ];
}

/** Compares a move with the best one of another kind. */
function byTheSearch(chosen: Option, others: readonly Option[]): (Reason | false)[] {
  const rival = others.find(({ move }) => move.type !== chosen.move.type) ?? others[0];
  const [runnerUp] = others;
  if (!rival || !runnerUp) return [];
  const [share, otherwise] = [chosen.lastCards / chosen.playouts, rival.lastCards / rival.playouts];
  const points = Math.round(chosen.margin / chosen.playouts - runnerUp.margin / runnerUp.playouts);
  return [
    chosen.move.type !== 'combine' &&
      share - otherwise >= NOTABLE_SHARE && { type: 'lastCard', share, otherwise },
    points >= 1 && { type: 'gainsOnAverage', points },
  ];
}

/** Why the first of the options is the best, the weightiest reason first. */
export function reasonsFor(
  seen: Observation,
  side: Side,
  chosen: Option,
  others: readonly Option[],
): Reason[] {
  const ruled = byTheRules(
    seen,
    side,
    chosen.move,
    others.map(({ move }) => move),
  );
  const all = [...ruled, ...(endsGame(seen, chosen.move) ? [] : byTheSearch(chosen, others))];
  const reasons = all.filter((reason) => reason !== false);
  return reasons.length > 0 ? reasons.slice(0, REASONS_GIVEN) : [{ type: 'asGoodAsAny' }];
}

import type { Score } from 'spieltisch/core';
import { DEFAULT_RULES, inForce, type TableRules } from '../../../../machines/blackjack/setup.ts';

/** By the name of a cell. */
export type Scores = Readonly<Record<string, Score>>;

const USUAL: ReadonlyMap<string, unknown> = new Map(Object.entries(DEFAULT_RULES));

/**
 * Each set of rules has right answers of its own, and so its own topic in the player's profile.
 * It names only what departs from the defaults, so that a rule that is added later renames none.
 */
export function topicOf(rules: TableRules): string {
  const departures = Object.entries(inForce(rules))
    .filter(([rule, value]) => value !== USUAL.get(rule))
    .map(([rule, value]) => `${rule}=${value}`);
  return ['blackjack', ...departures.toSorted()].join(' ');
}

import { profile, useStore } from 'spieltisch/react';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';
import { topicOf, type Scores } from './scores.ts';

export function useScores(rules: TableRules): Scores {
  return useStore(profile).scores[topicOf(rules)] ?? {};
}

import type { TableRules } from '../../../../machines/blackjack/setup.ts';
import { profile } from '../../../ui/profile.ts';
import { useStore } from '../../../ui/store.ts';
import { topicOf, type Scores } from './scores.ts';

export function useScores(rules: TableRules): Scores {
  return useStore(profile).scores[topicOf(rules)] ?? {};
}

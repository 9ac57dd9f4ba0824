import { game, type Chess } from '../../../machines/chess/game.ts';
import { duelResults, type Kit } from '../kit.ts';
import { words } from './messages/words.ts';

export const kit: Kit<Chess> = {
  game,
  words,
  contest: 'duel',
  results: duelResults,
  isPractice: ({ fen }) => fen !== undefined,
  async mergeAnalyses({ fen }, own, other) {
    const { mergeAnalyses } = await import('../../../machines/chess/pgn/analysis.ts');
    return mergeAnalyses(fen, own, other);
  },
  // A move is White's ply and Black's.
  movesMade: ({ snapshot }) => Math.ceil(snapshot.context.ply.count / 2),
};

import { games, matchOf, playRandomly, saveOf } from '../support/games.ts';

/** A random game of board moves alone that is still going after `plies`. */
export function chessSave(plies) {
  for (let attempt = 0; ; attempt++) {
    const game = {
      ...games.chess,
      candidates: (...args) =>
        games.chess.candidates(...args).filter(({ type }) => type === 'move'),
    };
    const match = matchOf(saveOf('chess'), game);
    const { moves } = playRandomly(match, `long ${attempt}`, { patience: Infinity });
    if (moves.length > plies) return saveOf('chess', {}, moves.slice(0, plies));
  }
}

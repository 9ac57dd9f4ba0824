import { matchOf, playRandomly, saveOf } from '../support/games.ts';

/** A random game of board moves alone that is still going after `plies`. */
export function chessSave(plies) {
  for (let attempt = 0; ; attempt++) {
    const match = matchOf(saveOf('chess'));
    const { game } = match;
    match.game = {
      ...game,
      candidates: (...args) => game.candidates(...args).filter(({ type }) => type === 'move'),
    };
    const { moves } = playRandomly(match, `long ${attempt}`, { patience: Infinity });
    if (moves.length > plies) return saveOf('chess', {}, moves.slice(0, plies));
  }
}

import { games, legalTexts, matchOf, playRandomly, saveOf, seenIn } from '../support/games.ts';

/** A random game of board moves alone, none a promotion, that is still going after `plies`. */
export function chessSave(plies) {
  for (let attempt = 0; ; attempt++) {
    const game = {
      ...games.chess,
      candidates: (...args) =>
        games.chess
          .candidates(...args)
          .filter(({ type, san }) => type === 'move' && !san.includes('=')),
    };
    const match = matchOf(saveOf('chess'), game);
    const { moves } = playRandomly(match, `long ${attempt}`, { patience: Infinity });
    if (moves.length > plies) return saveOf('chess', {}, moves.slice(0, plies));
  }
}

/** Both players discard, and combine only when the game would end otherwise. */
export function kartentreppeSave(turns, seed) {
  const match = matchOf(saveOf('kartentreppe', { first: 0 }, [], seed));
  for (let turn = 0; turn < turns; turn++) {
    match.gesture({ type: 'reveal' });
    const legal = legalTexts(match);
    const ofType = (type) => legal.find((text) => text.startsWith(type));
    match.play((seenIn(match).isAboutToStall && ofType('combine')) || ofType('discard'));
  }
  return match.toSave();
}

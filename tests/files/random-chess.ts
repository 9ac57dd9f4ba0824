import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { squareRank } from 'chessops/util';
import { START_FEN } from '../../machines/chess/fen.ts';
import { pick } from '../../machines/core/random.ts';
import { matchOf, playRandomly, saveOf } from '../support/games.ts';

const PLIES = 40;
/** Room for an offer or a takeback before the game is given up. */
const OTHER_MOVES = 4;
const BACK_RANKS = [0, 7];

/** Random moves in SAN. chessops lists them many times faster than a match does. */
export function randomSans(seed, fen = START_FEN) {
  const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  const sans = [];
  while (sans.length < PLIES && !position.isEnd()) {
    const moves = [...position.allDests()].flatMap(([from, targets]) =>
      [...targets].map((to) => ({ from, to })),
    );
    const move = pick(moves, `${seed} ${sans.length}`);
    const promotes = position.board.pawn.has(move.from) && BACK_RANKS.includes(squareRank(move.to));
    const promotion = promotes ? pick(['queen', 'rook', 'bishop', 'knight'], seed) : undefined;
    sans.push(makeSanAndPlay(position, { ...move, promotion }));
  }
  return sans;
}

/** A random game that is over. */
export function randomMatch(seed, setup) {
  const match = matchOf(saveOf('chess', setup, randomSans(seed, setup.fen)));
  return playRandomly(match, seed, { patience: PLIES + OTHER_MOVES });
}

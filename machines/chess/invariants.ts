import type { Game } from 'spieltisch/core';
import { fieldsOf } from './fen.ts';
import { fenIn } from './ply.ts';
import type { Chess } from './types.ts';

function piecesIn(fen: string): string[] {
  return fieldsOf(fen).placement.match(/[a-z]/gi) ?? [];
}

export const invariants: Game<Chess>['invariants'] = {
  eachSideHasOneKing: ({ context }) =>
    ['K', 'k'].every(
      (king) => piecesIn(context.ply.fen).filter((each) => each === king).length === 1,
    ),
  noPieceIsLost: ({ context: { ply } }) => {
    const [first] = ply.pages[0] ?? [];
    const atStart = piecesIn(first ? fenIn(first) : ply.fen);
    return piecesIn(ply.fen).length + ply.captured.length === atStart.length;
  },
  everyPlyIsKept: ({ context: { ply } }) => ply.pages.flat().length === ply.count,
  onlyTheEndHasAResult: ({ context, status }) => (context.result !== '*') === (status === 'done'),
};

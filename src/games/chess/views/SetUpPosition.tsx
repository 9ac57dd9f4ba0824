import type { ReactNode } from 'react';
import { useText } from 'spieltisch/react';
import { boardOf } from '../../../../machines/chess/fen.ts';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import type { Setup } from '../../../../machines/chess/setup.ts';
import { Chessboard } from './Chessboard.tsx';

/** The position that a game will start from, unless it is the usual one. */
export function SetUpPosition({ setup: { fen } }: { readonly setup: Setup }): ReactNode {
  const words = useText(pieceWords);
  if (fen === undefined) return null;
  const board = boardOf(fen);
  const pieces = [...board].map(([square, piece]) => `${square} ${words.piece(piece)}`);
  return (
    <div role="img" aria-label={pieces.join(', ')}>
      <div inert>
        <Chessboard board={board} near="white" />
      </div>
    </div>
  );
}

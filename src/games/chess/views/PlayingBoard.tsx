import { useState, type ReactNode } from 'react';
import type { Chess } from '../../../../machines/chess/game.ts';
import { boardMoves, type BoardMove } from '../../../../machines/chess/movegen.ts';
import { winnerOf } from '../../../../machines/chess/observation.ts';
import {
  SIDES,
  opponentOf,
  type Board,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import { useKeys } from '../../../ui/keys.ts';
import type { BoardProps } from '../../page.ts';
import { Chessboard, type Marks } from './Chessboard.tsx';
import { PromotionPicker } from './PromotionPicker.tsx';
import type { ShownPosition } from './useShownPosition.ts';

interface PlayingBoardProps extends BoardProps<Chess> {
  readonly shown: ShownPosition;
  readonly near: Side;
  readonly isFacing: boolean;
}

function kingOf(board: Board, side: Side): Square | undefined {
  return [...board].find(([, piece]) => piece.role === 'king' && piece.side === side)?.[0];
}

/** Castling can also be asked for by taking the king to its rook. */
function rookOf({ san, from }: BoardMove): string | undefined {
  if (!san.startsWith('O-O')) return undefined;
  return from.replace('e', san.startsWith('O-O-O') ? 'a' : 'h');
}

function marksOf({ seen, shown, hint }: PlayingBoardProps): Marks {
  const { board, lastMove, isBrowsing } = shown;
  const marks = { lastMove, check: shown.check ? kingOf(board, shown.turn) : undefined };
  if (isBrowsing) return marks;
  const winner = SIDES.find((_, seat) => seat === winnerOf(seen.result));
  return {
    ...marks,
    arrow: hint ? boardMoves(seen.fen).find(({ san }) => san === hint.move) : undefined,
    crowned: winner && kingOf(board, winner),
    toppled: winner && kingOf(board, opponentOf(winner)),
  };
}

/** Turns taps and drags into moves. One that is not legal is sent too, so that the table says why. */
export function PlayingBoard(props: PlayingBoardProps): ReactNode {
  const { seen, legal, shown, near, isFacing, send, dismissNotice } = props;
  const [picked, setPicked] = useState<{ board: Board; square: Square } | null>(null);
  const sans = new Set(legal.flatMap((move) => (move.type === 'move' ? move.san : [])));
  // Their squares are worked out when a piece is picked up, not while the last move is drawn.
  const moves = (): BoardMove[] => boardMoves(seen.fen).filter(({ san }) => sans.has(san));
  const selected = picked?.board === shown.board ? picked.square : undefined;

  const mayLift = (square: Square): boolean =>
    !shown.isBrowsing && sans.size > 0 && shown.board.get(square)?.side === seen.turn;

  function select(square: Square | undefined): void {
    dismissNotice();
    setPicked(square ? { board: shown.board, square } : null);
  }

  const moveBetween = (from: Square, to: Square): BoardMove | undefined =>
    moves().find((move) => move.from === from && (move.to === to || rookOf(move) === to));

  function attempt(from: Square, to: Square | undefined): void {
    if (to === from) return;
    select(undefined);
    if (to === undefined) return;
    const move = moveBetween(from, to);
    if (move?.promotion) send({ type: 'beginPromotion', from, to });
    else send(move?.san ?? `${from}-${to}`);
  }

  function tap(square: Square): void {
    if (shown.isBrowsing) shown.show(Infinity);
    else if (selected && moveBetween(selected, square)) attempt(selected, square);
    else if (mayLift(square)) select(square === selected ? undefined : square);
    else if (selected) attempt(selected, square);
  }

  useKeys({ escape: selected && (() => select(undefined)) });
  const targets =
    selected &&
    moves()
      .filter(({ from }) => from === selected)
      .map(({ to }) => to);

  return (
    <Chessboard
      board={shown.board}
      marks={{ ...marksOf(props), selected, targets }}
      {...{ near, isFacing, mayLift }}
      onTap={tap}
      onLift={select}
      onDrop={attempt}
    >
      {seen.promotion && (
        <PromotionPicker
          side={seen.turn}
          moves={moves()}
          onChoose={send}
          onCancel={() => send({ type: 'cancelPromotion' })}
        />
      )}
    </Chessboard>
  );
}

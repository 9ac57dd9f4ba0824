import { useEffect, useState, type ReactNode } from 'react';
import { catchFocus, isPointerInUse, useKeys, type BoardProps } from 'spieltisch/react';
import { standingOf } from '../../../../machines/chess/ending.ts';
import { boardMoves, type BoardMove } from '../../../../machines/chess/movegen.ts';
import {
  SIDES,
  kingOf,
  opponentOf,
  type Board,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import { movesBetween } from '../../../../machines/chess/san.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import { Chessboard, type Marks } from './Chessboard.tsx';
import { PromotionPicker } from './PromotionPicker.tsx';
import { isPremove, premoveTargets, usePremove } from './usePremove.ts';
import type { ShownPosition } from './useShownPosition.ts';

interface PlayingBoardProps extends BoardProps<Chess> {
  readonly shown: ShownPosition;
  readonly near: Side;
  readonly isFacing: boolean;
}

function marksOf({ seen, shown, hint }: PlayingBoardProps): Marks {
  const { board, lastMove, isBrowsing } = shown;
  const marks = { lastMove, check: shown.check ? kingOf(board, shown.turn) : undefined };
  if (isBrowsing) return marks;
  const winner = SIDES.find((_, seat) => seat === standingOf(seen).winner);
  return {
    ...marks,
    arrow: hint ? boardMoves(seen.fen).find(({ san }) => san === hint.move) : undefined,
    crowned: winner && kingOf(board, winner),
    toppled: winner && kingOf(board, opponentOf(winner)),
  };
}

/** Only for the keyboard: with the focus on the board, the arrow keys no longer step through the moves. */
function useFocusOnBoard(isDue: boolean): void {
  useEffect(() => {
    if (isDue && !isPointerInUse()) catchFocus(document.querySelector('[data-drop][tabindex="0"]'));
  }, [isDue]);
}

/** Turns taps and drags into moves. One that is not legal is sent too, so that the table says why. */
export function PlayingBoard(props: PlayingBoardProps): ReactNode {
  const { seen, legal, seats, shown, near, isFacing, send, dismissNotice } = props;
  const [picked, setPicked] = useState<{ board: Board; square: Square } | null>(null);
  const sans = new Set(legal.flatMap((move) => (move.type === 'move' ? move.san : [])));
  // Their squares are worked out when a piece is picked up, not while the last move is drawn.
  const moves = (): BoardMove[] => boardMoves(seen.fen).filter(({ san }) => sans.has(san));
  const [premove, setPremove] = usePremove(props);
  const ownSide = seats.length === 1 && !props.standing ? SIDES[seats[0] ?? 0] : undefined;
  const isPremoving = ownSide !== undefined && ownSide !== seen.turn;
  const movingSide = sans.size > 0 ? seen.turn : ownSide;

  const mayLift = (square: Square): boolean =>
    !shown.isBrowsing && movingSide !== undefined && shown.board.get(square)?.side === movingSide;
  // A piece that was picked up during the opponent's turn stays in hand.
  const isHeld = picked && (picked.board === shown.board || (ownSide && mayLift(picked.square)));
  const selected = isHeld ? picked.square : undefined;
  const targetsOf = (square: Square): Square[] =>
    isPremoving
      ? premoveTargets(shown.board.get(square), square)
      : moves().flatMap(({ from, to }) => (from === square ? to : []));

  function select(square: Square | undefined): void {
    dismissNotice();
    setPremove(undefined);
    setPicked(square ? { board: shown.board, square } : null);
  }

  const moveBetween = (from: Square, to: Square): BoardMove | undefined =>
    movesBetween(seen.fen, from, to).find(({ san }) => sans.has(san));

  const isTarget = (from: Square, to: Square): boolean =>
    isPremoving ? isPremove(shown.board, from, to) : moveBetween(from, to) !== undefined;

  function attempt(from: Square, to: Square | undefined): void {
    if (to === from) return;
    select(undefined);
    if (to === undefined) return;
    if (isPremoving) return setPremove(isTarget(from, to) ? { from, to } : undefined);
    const move = moveBetween(from, to);
    if (move?.promotion) send({ type: 'beginPromotion', from, to });
    else send(move?.san ?? `${from}-${to}`);
  }

  function tap(square: Square): void {
    if (shown.isBrowsing) shown.show(Infinity);
    else if (selected && isTarget(selected, square)) attempt(selected, square);
    else if (mayLift(square)) select(square === selected ? undefined : square);
    else if (selected) attempt(selected, square);
    else setPremove(undefined);
  }

  useFocusOnBoard(sans.size > 0 && !props.takeback?.open);
  useKeys({ escape: (selected ?? premove) && (() => select(undefined)) });
  const targets = selected && targetsOf(selected);
  const { promotion } = seen;

  return (
    <Chessboard
      board={shown.board}
      marks={{ ...marksOf(props), selected, targets, premove }}
      {...{ near, isFacing, mayLift }}
      onTap={tap}
      onLift={select}
      onDrop={attempt}
    >
      {promotion && (
        <PromotionPicker
          side={seen.turn}
          moves={moves().filter(({ from, to }) => from === promotion.from && to === promotion.to)}
          onChoose={send}
          onCancel={() => send({ type: 'cancelPromotion' })}
        />
      )}
    </Chessboard>
  );
}

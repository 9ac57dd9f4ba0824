import type { ReactNode } from 'react';
import { ClockFace, Person, useText } from 'spieltisch/react';
import { balance } from '../../../../machines/chess/material.ts';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import {
  ROLES,
  SIDES,
  type Board,
  type Piece,
  type Side,
} from '../../../../machines/chess/pieces.ts';
import { boardWords } from '../messages/board.ts';
import { PieceImage } from './PieceImage.tsx';
import styles from './PlayerBar.module.css';

interface PlayerBarProps {
  readonly side: Side;
  readonly name: string;
  readonly area: 'near' | 'far';
  readonly isTurned: boolean;
  readonly isMover: boolean;
  readonly board: Board;
  readonly captured: readonly Piece[];
}

/** Shows the pieces that a player has captured. The lead is counted on the board, so promotions are in it. */
export function PlayerBar(props: PlayerBarProps): ReactNode {
  const { side, name, area, isTurned, isMover, board, captured } = props;
  const words = useText(boardWords);
  const pieces = useText(pieceWords);
  const taken = ROLES.flatMap((role) =>
    captured.filter((piece) => piece.side !== side && piece.role === role),
  );
  const seat = SIDES.indexOf(side);
  const lead = balance(board) * (side === 'white' ? 1 : -1);
  return (
    <section
      className={styles.bar}
      style={{ gridArea: area }}
      aria-label={pieces.sides[side]}
      aria-current={isMover}
      data-turned={isTurned || undefined}
    >
      <span className={styles.colour} data-side={side} />
      <b>
        <Person seat={seat} />
      </b>
      {taken.length > 0 && (
        <span
          role="img"
          className={styles.captured}
          aria-label={words.taken(taken.map(({ role }) => pieces.roles[role]).join(', '))}
        >
          {taken.map((piece, index) => (
            <span key={index}>
              <PieceImage piece={piece} />
            </span>
          ))}
        </span>
      )}
      <span className={styles.lead}>{lead > 0 && `+${lead}`}</span>
      <ClockFace seat={seat} name={name} />
    </section>
  );
}

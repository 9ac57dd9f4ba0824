import type { ReactNode } from 'react';
import { Section, useText } from 'spieltisch/react';
import { boardOf } from '../../../../machines/chess/fen.ts';
import { boardMoves } from '../../../../machines/chess/movegen.ts';
import type { Piece, Square } from '../../../../machines/chess/pieces.ts';
import { ruleWords } from '../messages/rules.ts';
import { Chessboard, type Marks } from './Chessboard.tsx';
import { PieceImage } from './PieceImage.tsx';
import styles from './Rules.module.css';

function example(fen: string, from: Square, marks: Marks = {}): ReactNode {
  const targets = boardMoves(fen)
    .filter((move) => move.from === from)
    .map(({ to }) => to);
  return (
    <div className={styles.example} inert>
      <Chessboard board={boardOf(fen)} near="white" marks={{ targets, ...marks }} />
    </div>
  );
}

const EMBLEM: readonly Piece[] = [
  { side: 'white', role: 'knight' },
  { side: 'black', role: 'king' },
  { side: 'black', role: 'pawn' },
  { side: 'white', role: 'queen' },
];

export function Emblem(): ReactNode {
  return (
    <div className={styles.emblem}>
      {EMBLEM.map((piece) => (
        <PieceImage key={piece.role} piece={piece} />
      ))}
    </div>
  );
}

export function Rules(): ReactNode {
  const words = useText(ruleWords);
  return (
    <>
      <Section text={words.goal}>
        {example('3R2k1/5ppp/8/8/8/8/8/6K1 b - - 0 1', 'g8', { check: 'g8' })}
      </Section>
      <Section text={words.lines}>{example('4k3/8/5p2/8/3Q4/8/8/7K w - - 0 1', 'd4')}</Section>
      <Section text={words.knight}>{example('4k3/8/8/3pp3/3N4/8/8/7K w - - 0 1', 'd4')}</Section>
      <Section text={words.pawn}>
        {example('4k3/8/8/3pP3/8/8/8/7K w - d6 0 1', 'e5', { lastMove: { from: 'd7', to: 'd5' } })}
      </Section>
      <Section text={words.castling}>
        {example('4k3/8/8/8/8/8/3PPP2/R3K2R w KQ - 0 1', 'e1')}
      </Section>
      <Section text={words.draws} />
      <Section text={words.keys} />
    </>
  );
}

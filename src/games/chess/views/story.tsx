import { ArrowRight, Flag, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from 'spieltisch/core';
import {
  Avatar,
  Person,
  useLanguage,
  useText,
  type Highlight,
  type Story,
  type TurnProps,
} from 'spieltisch/react';
import { fieldsOf } from '../../../../machines/chess/fen.ts';
import type { Entry, Moved } from '../../../../machines/chess/log.ts';
import { reasonOf } from '../../../../machines/chess/messages/log.ts';
import type { PlayedMove } from '../../../../machines/chess/movegen.ts';
import { opponentOf, SIDES, type Side } from '../../../../machines/chess/pieces.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import { storyWords } from '../messages/story.ts';
import { PieceImage } from './PieceImage.tsx';
import styles from './story.module.css';

// The move list has every move. The log keeps what stands out: captures, checks, castling and promotions.

function remarkOn({ san }: PlayedMove): 'mate' | 'check' | 'castles' | undefined {
  if (san.endsWith('#')) return 'mate';
  if (san.endsWith('+')) return 'check';
  return san.startsWith('O-O') ? 'castles' : undefined;
}

function isMinor(entry: Entry): boolean {
  if (entry.type !== 'moved') return false;
  const { move } = entry;
  return !move.captured && !move.promotion && !remarkOn(move);
}

function Move({ move, number }: Moved): ReactNode {
  const words = useText(storyWords);
  const { side, role, to, captured, promotion } = move;
  const remark = remarkOn(move);
  return (
    <figure className={styles.line}>
      <Avatar seat={SIDES.indexOf(side)} />
      <small>{number}.</small>
      <PieceImage piece={{ side, role }} />
      {captured ? <Swords /> : <ArrowRight />}
      {captured && <PieceImage piece={{ side: opponentOf(side), role: captured }} />}
      {to}
      {promotion && <PieceImage piece={{ side, role: promotion }} />}
      {remark && <b data-remark={remark}>{words[remark]}</b>}
    </figure>
  );
}

function PlayerNote({ side, text }: { readonly side: Side; readonly text: string }): ReactNode {
  return (
    <figure className={styles.note}>
      <Person seat={SIDES.indexOf(side)} /> {text}
    </figure>
  );
}

function Turn({ entries: [entry] }: TurnProps<Chess>): ReactNode {
  const language = useLanguage();
  const words = storyWords[language];
  if (!entry) return null;
  switch (entry.type) {
    case 'moved':
      return <Move {...entry} />;
    case 'started':
      return <PlayerNote side={fieldsOf(entry.fen).turn} text={words.starts} />;
    case 'tookBack':
      return <PlayerNote side={entry.move.side} text={words.tookBack} />;
    case 'offered':
    case 'declined':
      return <PlayerNote side={entry.side} text={words[entry.type]} />;
    case 'ended':
      return (
        <figure className={styles.line}>
          <Flag /> {reasonOf(entry.ending, entry.result, language)}
        </figure>
      );
  }
}

export const story: Story<Chess> = { startsTurn: () => true, isMinor, Turn };

export function highlight(entry: Entry, language: Language): Highlight | null {
  if (entry.type !== 'moved' || remarkOn(entry.move) !== 'mate') return null;
  return { text: storyWords[language].mate, seats: [SIDES.indexOf(entry.move.side)] };
}

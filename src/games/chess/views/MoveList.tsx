import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, memo, useEffect, useRef, type ReactNode } from 'react';
import type { Language } from 'spieltisch/core';
import { IconButton, Scroller, useKeys, useText } from 'spieltisch/react';
import type { Moved } from '../../../../machines/chess/log.ts';
import { inLetters } from '../../../../machines/chess/san.ts';
import { boardWords } from '../messages/board.ts';
import styles from './MoveList.module.css';
import { useLetters } from './settings.ts';

interface ItemProps {
  readonly moved: Moved;
  readonly ply: number;
  readonly isShown: boolean;
  readonly language: Language;
  readonly onShow: (ply: number) => void;
}

/** The list begins this far before the shown move, so that a long game is as quick as a short one. */
const LISTED_PLIES = 60;

const Item = memo(function Item({ moved, ply, isShown, language, onShow }: ItemProps): ReactNode {
  const { move, number } = moved;
  return (
    <Fragment>
      {(move.side === 'white' || ply === 1) && <span>{number}.</span>}
      {move.side === 'black' && ply === 1 && <span>…</span>}
      <button type="button" tabIndex={-1} aria-current={isShown} onClick={() => onShow(ply)}>
        {inLetters(move.san, language)}
      </button>
    </Fragment>
  );
});

interface MoveListProps {
  readonly line: readonly Moved[];
  readonly shown: number;
  readonly onShow: (ply: number) => void;
}

export function MoveList({ line, shown, onShow }: MoveListProps): ReactNode {
  const words = useText(boardWords);
  const language = useLetters();
  const list = useRef<HTMLDivElement>(null);
  const earliest = Math.max(0, shown - LISTED_PLIES);
  // A row begins with White's move.
  const first = earliest > 0 && line[earliest]?.move.side === 'black' ? earliest - 1 : earliest;
  const end = shown + LISTED_PLIES;

  const more = (label: string, ply: number): ReactNode => (
    <button type="button" tabIndex={-1} className={styles.more} onClick={() => onShow(ply)}>
      {label}
    </button>
  );

  useEffect(() => {
    const area = list.current;
    const item = area?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!area || !item) return undefined;
    // Also when the list changes its size, as it does at the end of a game.
    const observer = new ResizeObserver(() => {
      area.scrollTop = item.offsetTop + (item.offsetHeight - area.offsetHeight) / 2;
    });
    observer.observe(area);
    return () => observer.disconnect();
  }, [shown]);
  useKeys({
    arrowleft: () => onShow(Math.max(0, shown - 1)),
    arrowright: () => onShow(shown + 1),
    home: () => onShow(0),
    end: () => onShow(line.length),
  });

  return (
    <div className={styles.moves}>
      <IconButton
        icon={ChevronLeft}
        label={words.back}
        unavailable={shown === 0}
        onClick={() => onShow(Math.max(0, shown - 1))}
      />
      <Scroller ref={list} className={styles.list} label={words.moves}>
        {first > 0 && more(words.earlier, first)}
        {line.slice(first, end).map((moved, index) => {
          const ply = first + index + 1;
          return <Item key={ply} isShown={ply === shown} {...{ moved, ply, language, onShow }} />;
        })}
        {end < line.length && more(words.later, end)}
      </Scroller>
      <IconButton
        icon={ChevronRight}
        label={words.forward}
        unavailable={shown === line.length}
        onClick={() => onShow(shown + 1)}
      />
    </div>
  );
}

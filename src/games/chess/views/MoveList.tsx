import { ChevronLeft, ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Language } from 'spieltisch/core';
import { IconButton, Scroller, useText } from 'spieltisch/react';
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

/** The list has at least this many on each side of the shown move, so a long game is as quick as a short one. */
const LISTED_PLIES = 40;
/** Its start moves on in steps, so most moves only add to its end. */
const STEP_PLIES = 20;

/** Also when the list changes its size, as it does at the end of a game. */
function keepInView(item: HTMLElement | null): (() => void) | undefined {
  const list = item?.parentElement;
  if (!item || !list) return undefined;
  const observer = new ResizeObserver(() => {
    list.scrollTo(
      item.offsetLeft + (item.offsetWidth - list.offsetWidth) / 2,
      item.offsetTop + (item.offsetHeight - list.offsetHeight) / 2,
    );
  });
  observer.observe(list);
  return () => observer.disconnect();
}

const Item = memo(function Item({ moved, ply, isShown, language, onShow }: ItemProps): ReactNode {
  const { move, number } = moved;
  return (
    <>
      {(move.side === 'white' || ply === 1) && <span>{number}.</span>}
      {move.side === 'black' && ply === 1 && <span>…</span>}
      <button
        ref={isShown ? keepInView : undefined}
        type="button"
        tabIndex={-1}
        aria-current={isShown}
        onClick={() => onShow(ply)}
      >
        {inLetters(move.san, language)}
      </button>
    </>
  );
});

interface MoveListProps {
  readonly line: readonly Moved[];
  readonly shown: number;
  readonly onShow: (ply: number) => void;
  /** One more icon button. */
  readonly children?: ReactNode;
}

export function MoveList({ line, shown, onShow, children }: MoveListProps): ReactNode {
  const words = useText(boardWords);
  const language = useLetters();
  const earliest = Math.max(0, shown - (shown % STEP_PLIES) - LISTED_PLIES);
  // A row begins with White's move.
  const first = earliest > 0 && line[earliest]?.move.side === 'black' ? earliest - 1 : earliest;
  const end = shown + LISTED_PLIES;

  const more = (label: string, ply: number): ReactNode => (
    <button type="button" tabIndex={-1} className={styles.more} onClick={() => onShow(ply)}>
      {label}
    </button>
  );

  return (
    <div className={styles.moves} data-move-list>
      <IconButton
        icon={ChevronLeft}
        label={words.back}
        unavailable={shown === 0}
        onClick={() => onShow(shown - 1)}
      />
      <Scroller className={styles.list} label={words.moves}>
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
      {children && <div className={styles.extra}>{children}</div>}
    </div>
  );
}

import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, memo, useEffect, useRef, type ReactNode } from 'react';
import type { Moved } from '../../../../machines/chess/log.ts';
import { inLetters } from '../../../../machines/chess/san.ts';
import type { Language } from '../../../text/language.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Scroller } from '../../../ui/Scroller.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { useStore } from '../../../ui/store.ts';
import { boardWords } from '../messages/board.ts';
import styles from './MoveList.module.css';
import { letters } from './settings.ts';

interface ItemProps {
  readonly moved: Moved;
  readonly ply: number;
  readonly isShown: boolean;
  readonly language: Language;
  readonly onShow: (ply: number) => void;
}

/** No real game is longer. Of a longer one, the part around the shown move is listed. */
const LISTED_PLIES = 600;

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
  const appLanguage = useLanguage();
  const letterSet = useStore(letters);
  const language = letterSet === 'auto' ? appLanguage : letterSet;
  const list = useRef<HTMLDivElement>(null);
  const first = Math.max(0, Math.ceil(shown / LISTED_PLIES) - 1) * LISTED_PLIES;

  useEffect(() => {
    const area = list.current;
    const item = area?.querySelectorAll('button')[shown - first - 1];
    if (area && item) area.scrollTop = item.offsetTop + (item.offsetHeight - area.offsetHeight) / 2;
  }, [shown, first]);

  return (
    <div className={styles.moves}>
      <IconButton
        icon={ChevronLeft}
        label={words.back}
        unavailable={shown === 0}
        onClick={() => onShow(Math.max(0, shown - 1))}
      />
      <Scroller ref={list} className={styles.list} label={words.moves}>
        {line.slice(first, first + LISTED_PLIES).map((moved, index) => {
          const ply = first + index + 1;
          return <Item key={ply} isShown={ply === shown} {...{ moved, ply, language, onShow }} />;
        })}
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

import type { ReactNode } from 'react';
import {
  isWhites,
  numberBefore,
  signOf,
  type Node,
} from '../../../../../machines/chess/pgn/tree.ts';
import { inLetters } from '../../../../../machines/chess/san.ts';
import { readableComment } from '../comments.ts';
import { useLetters } from '../settings.ts';
import styles from './Analysis.module.css';

interface VariationsProps {
  readonly first: Node;
  readonly alternatives: readonly Node[];
  readonly shown: Node;
  readonly onShow: (node: Node) => void;
}

function keepInView(element: HTMLElement | null): void {
  const list = element?.closest('[data-scrolls]');
  if (element && list) list.scrollTop = element.offsetTop - list.clientHeight / 2;
}

/** A line as running text, with its comments, and its alternatives set in. */
export function Variations({ first, alternatives, shown, onShow }: VariationsProps): ReactNode {
  const letters = useLetters();
  const parts: ReactNode[] = [];
  let others = alternatives;
  let needsNumber = true;
  for (let node: Node | undefined = first; node; [node, ...others] = node.children) {
    const move = node;
    parts.push(
      <button
        key={parts.length}
        ref={move === shown ? keepInView : undefined}
        type="button"
        tabIndex={-1}
        aria-current={move === shown}
        onClick={() => onShow(move)}
      >
        {(needsNumber || isWhites(move)) && <small>{numberBefore(move)}</small>}
        {inLetters(move.san, letters)}
        {move.nags.map(signOf).join('')}
      </button>,
    );
    const comment = readableComment(move.comments.join(' '));
    if (comment) parts.push(<q key={parts.length}>{comment}</q>);
    for (const other of others) {
      parts.push(
        <div key={parts.length} className={styles.variation}>
          <Variations first={other} alternatives={[]} {...{ shown, onShow }} />
        </div>,
      );
    }
    needsNumber = comment !== '' || others.length > 0;
  }
  return parts;
}

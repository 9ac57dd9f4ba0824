import type { ReactNode } from 'react';
import { signAfterMove } from '../../../../../machines/chess/pgn/marks.ts';
import { isWhites, numberBefore, type Node } from '../../../../../machines/chess/pgn/tree.ts';
import { inLetters } from '../../../../../machines/chess/san.ts';
import { readableComment } from '../comments.ts';
import { useLetters } from '../settings.ts';
import styles from './Analysis.module.css';

interface VariationsProps {
  readonly first: Node;
  readonly alternatives: readonly Node[];
  /** The game's last move. What follows it was not played, and is indented too. */
  readonly end?: Node;
  readonly shown: Node;
  readonly onShow: (node: Node) => void;
}

function keepInView(element: HTMLElement | null): void {
  const list = element?.closest('[data-scrolls]');
  if (element && list) list.scrollTop = element.offsetTop - list.clientHeight / 2;
}

/** A line as running text, with its comments, and its alternatives indented. */
export function Variations({
  first,
  alternatives,
  end,
  shown,
  onShow,
}: VariationsProps): ReactNode {
  const letters = useLetters();
  const parts: ReactNode[] = [];
  let needsNumber = true;

  function addComment(comments: readonly string[]): void {
    const comment = readableComment(comments.join(' '));
    if (!comment) return;
    parts.push(<q key={parts.length}>{comment}</q>);
    needsNumber = true;
  }

  function addVariation(start: Node): void {
    parts.push(
      <div key={parts.length} className={styles.variation}>
        <Variations first={start} alternatives={[]} {...{ shown, onShow }} />
      </div>,
    );
    addComment(start.after);
    needsNumber = true;
  }

  let others = alternatives;
  for (let node: Node | undefined = first; node; [node, ...others] = node.children) {
    const move = node;
    addComment(move.before);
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
        {move.nags.map(signAfterMove).join('')}
      </button>,
    );
    needsNumber = false;
    const isVariation = move === first && move.parent?.children[0] !== move;
    addComment(isVariation ? move.comments : [...move.comments, ...move.after]);
    others.forEach(addVariation);
    if (move === end) {
      move.children.forEach(addVariation);
      break;
    }
  }
  return parts;
}

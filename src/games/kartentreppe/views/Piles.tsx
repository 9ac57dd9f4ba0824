import { useState, type ReactNode } from 'react';
import { Card, CardRow, Dialog, Note, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/kartentreppe/observation.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Field.module.css';
import type { Turn } from './useTurn.ts';

/** How many cards of a pile are drawn, to give it some thickness. */
const LAYERS = [0, 1, 2];

export function Piles({
  seen,
  turn,
  isHinted,
}: {
  readonly seen: Observation;
  readonly turn: Turn;
  readonly isHinted: boolean;
}): ReactNode {
  const words = useText(boardWords);
  const [inspected, setInspected] = useState<'draw' | 'discard' | null>(null);
  const { drawPile, discardPile, hidden, reshuffles } = seen;
  const DrawPile = hidden ? 'button' : 'div';
  const list =
    inspected === 'draw'
      ? { title: words.drawPile, cards: hidden?.drawPile ?? [], order: words.topFirst }
      : { title: words.discardPile, cards: discardPile, order: words.oldestFirst };

  return (
    <div className={styles.piles}>
      <DrawPile className={styles.pile} onClick={hidden && (() => setInspected('draw'))}>
        <span className={styles.stack} data-anchor="draw" aria-hidden>
          {LAYERS.slice(0, drawPile).map((layer) => (
            <Card
              key={`${reshuffles.length} ${layer}`}
              card={hidden?.drawPile[Math.min(drawPile, LAYERS.length) - 1 - layer] ?? null}
              place={layer}
              data-travel={`draw ${reshuffles.length} ${layer}`}
              data-from="discard"
            />
          ))}
        </span>
        <span aria-hidden>
          <span className={styles.caption}>{words.drawShort}</span> <b>{drawPile}</b>
        </span>
        <span className="sr-only">{`${words.drawPile}, ${words.cards(drawPile)}`}</span>
      </DrawPile>
      <button
        type="button"
        className={styles.pile}
        aria-label={`${words.discardPile}, ${words.cards(discardPile.length)}`}
        data-drop="discard"
        data-open={turn.card !== undefined || undefined}
        onClick={() => (turn.card ? turn.tapDiscard() : setInspected('discard'))}
      >
        <span
          className={styles.stack}
          data-anchor="discard"
          data-hinted={isHinted || undefined}
          aria-hidden
        >
          {discardPile.slice(-LAYERS.length).map((card, layer) => (
            <Card key={card} card={card} place={layer} data-travel={card} data-from="other-hand" />
          ))}
        </span>
        <span aria-hidden>
          <span className={styles.caption}>{words.discardShort}</span> <b>{discardPile.length}</b>
        </span>
      </button>
      {inspected && (
        <Dialog title={list.title} onClose={() => setInspected(null)}>
          <Note>{list.cards.length > 0 ? list.order : words.nothingYet}</Note>
          <CardRow cards={list.cards} />
        </Dialog>
      )}
    </div>
  );
}

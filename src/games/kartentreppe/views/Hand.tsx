import { useState, type ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import { beginDrag, Card, useText } from 'spieltisch/react';
import { COLUMNS } from '../../../../machines/kartentreppe/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import field from './Field.module.css';
import type { Turn } from './useTurn.ts';

interface HandProps {
  readonly cards: readonly Code[];
  readonly turn: Turn;
  /** The card that was just drawn. */
  readonly fresh: Code | undefined;
  readonly hinted: Code | undefined;
}

/** A card that has been played leaves a gap until the next is drawn, so the others move only once. */
function usePlaces(cards: readonly Code[]): readonly Code[] {
  const [places, setPlaces] = useState(cards);
  const hasGap = cards.length === places.length - 1 && cards.every((card) => places.includes(card));
  if (hasGap || cards.join() === places.join()) return places;
  setPlaces(cards);
  return cards;
}

export function Hand({ cards, turn, fresh, hinted }: HandProps): ReactNode {
  const words = useText(boardWords);
  const places = usePlaces(cards);

  const tap = (card: Code): void => turn.select(turn.card === card ? null : card);

  function drop(card: Code, target: string | undefined): void {
    const column = COLUMNS.find((number) => String(number) === target);
    if (column) turn.make({ type: 'combine', card, column });
    else if (target === 'discard') turn.make({ type: 'discard', card });
  }

  return (
    <section className={styles.hand} aria-label={words.hand}>
      {places.map((card, place) =>
        !cards.includes(card) ? (
          <span key={place} />
        ) : (
          <button
            key={card}
            type="button"
            aria-pressed={turn.card === card}
            data-row="hand"
            data-fits={turn.fits(card) || undefined}
            data-hinted={card === hinted || undefined}
            data-travel={card}
            data-from="draw"
            onClick={() => tap(card)}
            onPointerDown={(event) =>
              turn.isOpen &&
              beginDrag(event, {
                onTap: () => tap(card),
                onLift: () => turn.select(card),
                onDrop: (target) => drop(card, target),
              })
            }
          >
            <Card card={card} turnsUp />
            {turn.fits(card) && <span className="sr-only">{words.fits}</span>}
            {card === fresh && <span className={field.fresh}>{words.fresh}</span>}
          </button>
        ),
      )}
    </section>
  );
}

import { useState, type ReactNode } from 'react';
import type { Card as Code } from '../../machines/core/cards.ts';
import { Card, CardRow } from '../ui/Card.tsx';
import { classes } from '../ui/classes.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Note } from '../ui/Fields.tsx';
import { pressProps } from '../ui/press.ts';
import { useText } from '../ui/settings.ts';
import { Marks, type MarksProps } from './Marks.tsx';
import { kitWords } from './messages.ts';
import styles from './Place.module.css';

/** How many cards are drawn, to give it some thickness. */
const LAYERS = 3;

interface PileProps extends MarksProps {
  /** For a card that is dropped on it or flies from it. */
  readonly name: string;
  readonly label: string;
  /** Shown beneath it. */
  readonly caption?: ReactNode;
  /** Face up, the top one last, or the number of those that lie face down. */
  readonly cards: readonly Code[] | number;
  /** Where its new cards fly from. */
  readonly from?: string;
  /** Face-down cards have no identity. They all fly in anew when this changes, as after a shuffle. */
  readonly filling?: number;
  readonly takesDrops?: boolean;
  /** In place of looking through it, as for drawing a card. */
  readonly onTap?: () => void;
  readonly isLit?: boolean;
  readonly className?: string;
}

function Stack({ name, cards, from, filling = 0, isHinted, tag }: PileProps): ReactNode {
  const count = typeof cards === 'number' ? cards : cards.length;
  const top: readonly (Code | null)[] =
    typeof cards === 'number'
      ? Array.from({ length: Math.min(cards, LAYERS) }, () => null)
      : cards.slice(-LAYERS);
  return (
    <span className={styles.slot} data-anchor={name} aria-hidden>
      {top.map((card, layer) => {
        const isRepeated = card === null || top.indexOf(card) < layer;
        const id = isRepeated ? `${name} ${filling} ${layer}` : card;
        return <Card key={id} card={card} place={layer} data-travel={id} data-from={from} />;
      })}
      <b className={styles.count}>{count}</b>
      <Marks {...{ isHinted, tag }} />
    </span>
  );
}

/** A pile with its count. A tap looks through one that lies face up, and makes no move. */
export function Pile(props: PileProps): ReactNode {
  const { name, label, caption, cards, takesDrops, onTap, isLit, isHinted, className } = props;
  const words = useText(kitWords);
  const [isOpen, setOpen] = useState(false);
  const isFaceDown = typeof cards === 'number';
  const count = words.cards(isFaceDown ? cards : cards.length);
  const shared = {
    className: classes(styles.pile, className),
    'aria-label': [label, count, isHinted && words.hinted].filter(Boolean).join(', '),
    'data-drop': takesDrops ? name : undefined,
    'data-lit': isLit || undefined,
    'data-hinted': isHinted || undefined,
    children: (
      <>
        <Stack {...props} />
        {caption !== undefined && <span aria-hidden>{caption}</span>}
      </>
    ),
  };
  if (onTap) return <button type="button" {...shared} {...pressProps({ onTap })} />;
  if (isFaceDown) return <div role="img" {...shared} />;
  return (
    <>
      <button type="button" {...shared} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Note>{cards.length > 0 ? words.topLast : words.noCards}</Note>
          <CardRow cards={cards} />
        </Dialog>
      )}
    </>
  );
}

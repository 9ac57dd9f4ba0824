import type { ComponentProps, ReactNode } from 'react';
import type { Card as Code } from '../../machines/core/cards.ts';
import { Card } from '../ui/Card.tsx';
import { classes } from '../ui/classes.ts';
import { pressProps, type Press } from '../ui/press.ts';
import { useText } from '../ui/settings.ts';
import { Marks, type MarksProps } from './Marks.tsx';
import { kitWords } from './messages.ts';
import styles from './Place.module.css';

interface PlaceProps extends Press, MarksProps, Omit<ComponentProps<'button'>, 'onDrop' | 'name'> {
  /** For a card that is dropped on it or flies from it. */
  readonly name: string;
  /** What a screen reader says. */
  readonly label: string;
  /** The card that lies there. Without it and without children, the place shows as an outline. */
  readonly card?: Code;
  readonly from?: string;
  /** Whether the chosen cards can be played here. */
  readonly isLit?: boolean;
  /** What playing here would bring, such as "+12". */
  readonly gain?: string;
  readonly isLoss?: boolean;
}

/** A place to play to, by a tap or by dropping a card. With `onDrop`, its own card can be dragged. */
export function Place(props: PlaceProps): ReactNode {
  const { name, label, card, from, isLit, gain, isLoss, isHinted, tag, ...others } = props;
  const { onTap, onLift, onDrop, element, className, children, ...rest } = others;
  const words = useText(kitWords);
  return (
    <button
      type="button"
      className={classes(styles.place, className)}
      aria-label={[label, gain, isHinted && words.hinted].filter(Boolean).join(', ')}
      data-drop={name}
      data-anchor={name}
      data-lit={isLit || undefined}
      data-hinted={isHinted || undefined}
      data-travel={card}
      data-from={from}
      {...pressProps({ onTap, onLift, onDrop, element })}
      {...rest}
    >
      {card && <Card key={card} card={card} turnsUp aria-hidden />}
      {children}
      {gain !== undefined && (
        <span className={styles.gain} data-loss={isLoss || undefined}>
          {gain}
        </span>
      )}
      <Marks {...{ isHinted, tag }} />
    </button>
  );
}

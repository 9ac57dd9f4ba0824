import { Children, type ReactNode } from 'react';
import type { Card as Code } from '../../machines/core/cards.ts';
import { Card } from '../ui/Card.tsx';
import { classes } from '../ui/classes.ts';
import { pressProps, type Press } from '../ui/press.ts';
import { useText } from '../ui/settings.ts';
import { Fan } from './Fan.tsx';
import styles from './Hand.module.css';
import { Marks, type MarksProps } from './Marks.tsx';
import { kitWords } from './messages.ts';
import { useSize, type Size } from './useSize.ts';

/** So much of each card stays in sight, for its index and for a finger. */
const LEAST_STEP = { px: 27, share: 0.36 };

/** A second row is worth it to give each card a whole finger's width. A third is not. */
const EASY_STEP = { px: 44, mostRows: 2 };

/** Rows are of equal length, and as few as will do. */
function perRowOf(count: number, { width, card }: Size): number {
  const rowsAt = (step: number): number =>
    Math.ceil(count / Math.max(1, Math.floor((width - card) / step) + 1));
  const needed = rowsAt(Math.max(LEAST_STEP.px, LEAST_STEP.share * card));
  const easy = Math.min(EASY_STEP.mostRows, rowsAt(Math.min(EASY_STEP.px, card)));
  return Math.ceil(count / Math.max(1, needed, easy));
}

interface HandProps {
  readonly label?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The cards that a player holds, however many: in a fan, or in rows where one has no room. */
export function Hand({ label, className, children }: HandProps): ReactNode {
  const words = useText(kitWords);
  const [size, watch] = useSize();
  const count = Children.toArray(children).length;
  const perRow = size ? perRowOf(count, size) : count;
  return (
    <section
      aria-label={label ?? words.hand}
      className={classes(styles.hand, className)}
      data-rows={perRow < count || undefined}
    >
      <div ref={watch} className={styles.ruler} />
      <Fan perRow={perRow}>{children}</Fan>
    </section>
  );
}

export interface HandCardProps extends Press, MarksProps {
  readonly card?: Code;
  /** Drawn in place of a card, such as a joker. */
  readonly children?: ReactNode;
  readonly isChosen?: boolean;
  /** It is in the shade but takes taps, so that the table can say why it cannot be played. */
  readonly isUnavailable?: boolean;
  /** Raises it onto a bar. A screen reader says these words. */
  readonly raisedAs?: string;
  /** The name of the pile or the place that it comes flying from. */
  readonly from?: string;
}

export function HandCard(props: HandCardProps): ReactNode {
  const { card, children, isChosen = false, isUnavailable, raisedAs, from } = props;
  const words = useText(kitWords);
  const said = isUnavailable ? words.unavailable : raisedAs;
  return (
    <button
      type="button"
      className={styles.held}
      aria-pressed={isChosen}
      data-held
      data-unavailable={isUnavailable || undefined}
      data-raised={raisedAs === undefined ? undefined : true}
      data-hinted={props.isHinted || undefined}
      data-travel={card}
      data-from={from}
      {...pressProps(props)}
    >
      {children ?? <Card card={card ?? null} turnsUp />}
      {said && <span className="sr-only">{said}</span>}
      <Marks isHinted={props.isHinted} tag={props.tag} />
    </button>
  );
}

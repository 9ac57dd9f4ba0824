import { memo, type ComponentProps, type ReactNode } from 'react';
import { DECK, SUIT_SIGNS, suitOf, type Card as Code } from '../../machines/core/cards.ts';
import { cardWords } from '../text/messages/cards.ts';
import styles from './Card.module.css';
import { classes } from './classes.ts';
import { uiWords } from './messages.ts';
import { prefersReducedMotion } from './motion.ts';
import { isCourt, pipsOf } from './pips.ts';
import { useLanguage } from './settings.ts';
import { useTrailing } from './Trailing.tsx';

/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = '\uFE0E';

function figureUrl(card: Code): string {
  return `${import.meta.env.BASE_URL}courts/${card}.svg`;
}

/** Held on to, or the browser would drop each drawing and build it again during some tap. */
const figures: HTMLImageElement[] = [];

/**
 * Makes every face ready, so that no tap waits for one.
 * All twelve figures are fetched, so no request tells which card is about to be shown.
 */
export function prepareFaces(): void {
  const sheet = document.createElement('canvas').getContext('2d');
  for (const card of DECK) setTimeout(() => pipsOf(card));
  for (const card of DECK.filter(isCourt)) {
    const figure = Object.assign(new Image(), { src: figureUrl(card) });
    // Its first drawing is by far the slowest.
    figure.addEventListener('load', () => sheet?.drawImage(figure, 0, 0, 1, 1));
    figures.push(figure);
  }
}

function Face({ card }: { readonly card: Code }): ReactNode {
  return (
    <svg viewBox="-120 -168 240 336" aria-hidden>
      {isCourt(card) && (
        <image href={figureUrl(card)} x="-50%" y="-50%" width="100%" height="100%" />
      )}
      <path d={pipsOf(card)} />
    </svg>
  );
}

interface CardProps extends Omit<ComponentProps<'span'>, 'style'> {
  /** Null shows the back. */
  readonly card: Code | null;
  /** Whether it is turned over as it appears. */
  readonly turnsUp?: boolean;
  /** Its place in a pile, a fan or a column, as the CSS variable `--place`. */
  readonly place?: number;
}

/** As wide as the CSS variable `--card` says. */
export const Card = memo(function Card(props: CardProps): ReactNode {
  const { card, turnsUp = false, place, className, ...rest } = props;
  const language = useLanguage();
  // A turning card is edge-on in its first frame, which so need not wait for the face.
  const hasFace = useTrailing(true, { first: !turnsUp || prefersReducedMotion() });
  return (
    <span
      role="img"
      aria-label={card ? cardWords[language].name(card) : uiWords[language].faceDown}
      data-card={card ?? undefined}
      data-index={card && hasFace ? cardWords[language].index(card) : undefined}
      className={classes(
        styles.card,
        card ? styles[suitOf(card)] : styles.back,
        turnsUp && styles.turning,
        className,
      )}
      style={{ '--place': place }}
      {...rest}
    >
      {card && hasFace && <Face card={card} />}
    </span>
  );
});

/** A card as small as a word: its index and its suit's sign. */
export function CardSign({ card }: { readonly card: Code }): ReactNode {
  const suit = suitOf(card);
  return (
    <span className={classes(styles.sign, styles[suit])}>
      <span>{cardWords[useLanguage()].index(card)}</span>
      {SUIT_SIGNS[suit]}
      {AS_TEXT}
    </span>
  );
}

/** Cards side by side, wrapping as needed. */
export function CardRow({ cards }: { readonly cards: readonly (Code | null)[] }): ReactNode {
  return (
    <div className={styles.row}>
      {cards.map((card, index) => (
        <Card key={`${card} ${index}`} card={card} />
      ))}
    </div>
  );
}

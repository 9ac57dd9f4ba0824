import { memo, type ComponentProps, type ReactNode } from 'react';
import suitPaths from 'virtual:suit-paths';
import {
  DECK,
  rankOf,
  suitOf,
  type Card as Code,
  type Rank,
  type Suit,
} from '../../machines/core/cards.ts';
import { cardWords } from '../text/messages/cards.ts';
import styles from './Card.module.css';
import { classes } from './classes.ts';
import { uiWords } from './messages.ts';
import { useText } from './settings.ts';

// Coordinates are from the middle of a card of 240 by 336.

type Point = readonly [x: number, y: number];

const SIGN_SIZE = 1000;
const PIP_SIZE = 54;
/** An ace has room to spare, and nine or ten pips must not touch. */
const PIP_SIZES: Partial<Record<Rank, number>> = { A: 128, 9: 46, T: 46 };
const INDEX = { x: -87, baseline: -103, signY: -70, signSize: 46, wideLength: 56 };
const FIGURE = { x: -82, y: -130, width: 164, height: 260 };
const NOTCH = { x: -118, y: -150, width: 62, height: 110, rx: 12 };

const GRID = { side: 36, top: 108, upper: 36, high: 56, higher: 72 };
const { side, top, upper, high, higher } = GRID;
const row = (y: number): Point[] => [
  [-side, y],
  [side, y],
];
const CORNERS = [...row(-top), ...row(top)];
const SIX = [...CORNERS, ...row(0)];
const EIGHT = [...CORNERS, ...row(-upper), ...row(upper)];

const PIPS: Partial<Record<Rank, readonly Point[]>> = {
  A: [[0, 0]],
  2: [
    [0, -top],
    [0, top],
  ],
  3: [
    [0, -top],
    [0, 0],
    [0, top],
  ],
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -high]],
  8: [...SIX, [0, -high], [0, high]],
  9: [...EIGHT, [0, 0]],
  T: [...EIGHT, [0, -higher], [0, higher]],
};

function figureUrl(card: Code): string {
  return `${import.meta.env.BASE_URL}courts/${card}.svg`;
}

/** Fetches all twelve figures, so that no request tells which card is about to be shown. */
export function preloadFigures(): void {
  for (const card of DECK) if (!PIPS[rankOf(card)]) new Image().src = figureUrl(card);
}

function sign(suit: Suit, [x, y]: Point, size: number, upsideDown = false): ReactNode {
  const scale = (upsideDown ? -size : size) / SIGN_SIZE;
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return <path key={transform} d={suitPaths[suit]} transform={transform} />;
}

const Face = memo(function Face({ card }: { readonly card: Code }): ReactNode {
  const index = useText(cardWords).index(card);
  const suit = suitOf(card);
  const pips = PIPS[rankOf(card)];
  const pipSize = PIP_SIZES[rankOf(card)] ?? PIP_SIZE;
  const corner = (
    <>
      {!pips && <rect className={styles.notch} {...NOTCH} />}
      <text
        x={INDEX.x}
        y={INDEX.baseline}
        textLength={index.length > 1 ? INDEX.wideLength : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {index}
      </text>
      {sign(suit, [INDEX.x, INDEX.signY], INDEX.signSize)}
    </>
  );
  return (
    <svg viewBox="-120 -168 240 336" className={styles[suit]} aria-hidden>
      {pips?.map((point) => sign(suit, point, pipSize, point[1] > 0))}
      {!pips && <rect className={styles.frame} {...FIGURE} />}
      {!pips && <image href={figureUrl(card)} {...FIGURE} />}
      {corner}
      <g transform="rotate(180)">{corner}</g>
    </svg>
  );
});

interface CardProps extends ComponentProps<'span'> {
  /** Null shows the back. */
  readonly card: Code | null;
}

/** As wide as the CSS variable `--card` says. */
export function Card({ card, className, ...rest }: CardProps): ReactNode {
  const { name } = useText(cardWords);
  const { faceDown } = useText(uiWords);
  return (
    <span
      role="img"
      aria-label={card ? name(card) : faceDown}
      data-card={card ?? undefined}
      className={classes(styles.card, !card && styles.back, className)}
      {...rest}
    >
      {card && <Face card={card} />}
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

/** Cards that overlap as far as their place demands, each with its corner showing. */
export function CardSpread({ cards }: { readonly cards: readonly Code[] }): ReactNode {
  return (
    <div className={styles.spread}>
      {cards.map((card) => (
        <span key={card}>
          <Card card={card} />
        </span>
      ))}
    </div>
  );
}

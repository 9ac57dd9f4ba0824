// How much room the parts of a seat take, in pixels. `Seats.module.css` lays them out by these measures.

export interface HandContent {
  readonly cards: number;
  readonly total: string;
  /** The stake, or once it is settled what it won or lost. */
  readonly figure: string;
  readonly isSettled: boolean;
}

export interface SeatContent {
  readonly hands: readonly HandContent[];
  readonly chips: string;
  /** Empty where there is none. */
  readonly insurance: string;
}

/** The sizes that all seats share. */
export interface Scale {
  readonly card: number;
  /** Whether the cards show only their rank and suit. */
  readonly isSmall: boolean;
  /** The size of a rank on such a card. */
  readonly index: number;
  /** So much of each card has to show. */
  readonly step: number;
  readonly font: number;
  readonly line: number;
}

export interface SeatBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The width of each hand. */
  readonly hands: readonly number[];
  /** Whether a hand's total and stake are beside its cards, and not beneath them. */
  readonly isFlat?: boolean;
}

export interface Seating extends Scale {
  readonly boxes: readonly SeatBox[];
  /** Set where each seat is a line that begins with its player. */
  readonly labelWidth?: number;
  readonly height: number;
}

export const CARD_RATIO = 1.4;
export const GAP = 4;
export const PADDING = 3;
/** On a narrower card with a picture, a ten could not be read. */
export const PICTURED_CARD = 44;

const PICTURED_STEP = 0.33;
const SMALL_INDEX = { share: 0.4, usual: 12, mostShare: 0.79, step: 1.14 };

/** In ems, for the widest of the usual system faces. */
const LETTER = { narrow: 0.4, usual: 0.7, sign: 0.85 };
const EXTRA = { pill: 0.4, chip: 1.1, gap: 0.2, avatar: 1.9 };

/** The size of text: a share of a card's width, within limits that are given in rems. */
interface TextSize {
  readonly least: number;
  readonly most: number;
  readonly share: number;
  readonly leading: number;
}

export function scaleOf(card: number, rem: number, text: TextSize): Scale {
  const font = Math.min(text.most * rem, Math.max(text.least * rem, text.share * card));
  const { share, usual, mostShare, step } = SMALL_INDEX;
  const isSmall = card < PICTURED_CARD;
  const index = Math.min(mostShare * card, Math.max(usual, share * card));
  return {
    card,
    isSmall,
    index,
    step: isSmall ? step * index : PICTURED_STEP * card,
    font,
    line: Math.round(font * text.leading),
  };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, each) => all + each, 0);
}

/** Of things side by side, with a gap between each two. */
export function spanOf(widths: readonly number[]): number {
  return sum(widths) + GAP * (widths.length - 1);
}

function letterEms(letter: string): number {
  if ('.,/ '.includes(letter)) return LETTER.narrow;
  return '+−±'.includes(letter) ? LETTER.sign : LETTER.usual;
}

function emsOf(text: string): number {
  return sum(Array.from(text, letterEms));
}

export function pillWidth(text: string, font: number): number {
  return font * (emsOf(text) + EXTRA.pill);
}

export function fanWidth({ cards }: HandContent, { card, step }: Scale): number {
  return card + step * Math.max(0, cards - 1);
}

export function stakeWidth({ figure, isSettled }: HandContent, { font }: Scale): number {
  return isSettled ? pillWidth(figure, font) : font * (emsOf(figure) + EXTRA.chip);
}

/** The total and the stake, side by side. */
export function footWidth(hand: HandContent, scale: Scale): number {
  return pillWidth(hand.total, scale.font) + EXTRA.gap * scale.font + stakeWidth(hand, scale);
}

/** The avatar and the chips. The name makes do with the same room. */
export function labelWidthOf({ chips }: SeatContent, { font }: Scale): number {
  return font * (EXTRA.avatar + emsOf(chips));
}

/** Card widths, each a pixel less than the one before. */
export function widthsFrom(most: number, least: number): number[] {
  const first = Math.floor(most);
  return Array.from({ length: first - least + 1 }, (_, less) => first - less);
}

/** What `attempt` gives for the first of these cards with which it succeeds. */
export function withLargestCard(
  widths: readonly number[],
  attempt: (card: number) => Seating | undefined,
): Seating | undefined {
  for (const card of widths) {
    const seating = attempt(card);
    if (seating) return seating;
  }
  return undefined;
}

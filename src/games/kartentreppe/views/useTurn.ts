import { DECK, type Card } from 'spieltisch/core';
import {
  useCardChoice,
  useDraft,
  useKeys,
  useText,
  type BoardProps,
  type CardChoice,
} from 'spieltisch/react';
import { formatMove, type Move } from '../../../../machines/kartentreppe/notation.ts';
import { COLUMNS, type Column } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';
import { boardWords } from '../messages/board.ts';

/** The drop targets that discard a card: the pile and the button. */
export const DISCARDS = 'discard';

/** Turns taps into moves. Whether a move is legal is the chart's to say. */
export interface Turn {
  readonly isOpen: boolean;
  readonly choice: CardChoice<unknown>;
  readonly card: Card | undefined;
  readonly mayDestroy: boolean;
  readonly isDestroying: boolean;
  /** Whether a target was tapped with nothing picked up. */
  readonly needsCardFirst: boolean;
  /** The legal move that a tap on this column would make. */
  readonly moveOn: (column: Column) => Move | undefined;
  /** Whether a hand card can be combined with any open card. */
  readonly fits: (card: Card) => boolean;
  readonly setDestroying: (isOn: boolean) => void;
  readonly make: (move: Move) => void;
  readonly tapColumn: (column: Column) => void;
  readonly tapDestroy: () => void;
  readonly tapDiscard: () => void;
}

export function inDisplayOrder(cards: readonly Card[]): Card[] {
  return DECK.filter((card) => cards.includes(card));
}

/** A digit picks that card of the hand, and then that column. */
function useShortcuts(turn: Turn, hand: readonly Card[]): void {
  const { keys } = useText(boardWords);
  const digits = COLUMNS.map((number) => {
    const card = hand[number - 1];
    const isAiming = turn.card !== undefined || turn.isDestroying;
    return [
      number,
      () => (isAiming ? turn.tapColumn(number) : card && turn.choice.toggle(card)),
    ] as const;
  });
  const shortcuts = {
    ...Object.fromEntries(digits),
    [keys.destroy.toLowerCase()]: turn.tapDestroy,
    [keys.discard.toLowerCase()]: turn.tapDiscard,
    escape: turn.isDestroying ? turn.tapDestroy : undefined,
  };
  useKeys(turn.isOpen ? shortcuts : {});
}

export function useTurn(props: BoardProps<Kartentreppe>): Turn {
  const { seen, legal, send } = props;
  const make = (move: Move): void => send(formatMove(move));
  const [withoutCard, setWithoutCard] = useDraft<'destroying' | 'needsCard'>(legal);
  const choice = useCardChoice(props, {
    onChange: () => setWithoutCard(undefined),
    onDrop(card, place) {
      const column = COLUMNS.find((number) => String(number) === place);
      make(column ? { type: 'combine', card, column } : { type: 'discard', card });
    },
  });
  const [card] = choice.cards;
  const isOpen = legal.length > 0;
  const isDestroying = withoutCard === 'destroying';
  const mayDestroy = legal.some(({ type }) => type === 'destroy');

  function setDestroying(isOn: boolean): void {
    choice.clear();
    setWithoutCard(isOn ? 'destroying' : undefined);
  }

  function attemptOn(column: Column): Move | undefined {
    if (card) return { type: 'combine', card, column };
    return isDestroying ? { type: 'destroy', column } : undefined;
  }

  function attempt(move: Move | undefined): void {
    if (move) return make(move);
    choice.clear();
    if (isOpen) setWithoutCard('needsCard');
  }

  const turn: Turn = {
    isOpen,
    choice,
    card,
    mayDestroy,
    isDestroying,
    setDestroying,
    make,
    needsCardFirst: withoutCard === 'needsCard',
    fits: (held) => legal.some((move) => move.type === 'combine' && move.card === held),
    moveOn(column) {
      const wanted = attemptOn(column);
      return wanted && legal.some(({ text }) => text === formatMove(wanted)) ? wanted : undefined;
    },
    tapColumn: (column) => attempt(attemptOn(column)),
    tapDiscard: () => attempt(card && { type: 'discard', card }),
    tapDestroy() {
      // When no destroy is legal, trying one makes the table say why.
      const column = COLUMNS.find((number) => seen.columns[number - 1]?.open);
      if (mayDestroy) setDestroying(!isDestroying);
      else if (isOpen && column) make({ type: 'destroy', column });
    },
  };
  useShortcuts(turn, inDisplayOrder(seen.hand));
  return turn;
}

import { useState } from 'react';
import { DECK, type Card } from 'spieltisch/core';
import type { BoardProps } from 'spieltisch/react';
import { formatMove, type Move } from '../../../../machines/kartentreppe/notation.ts';
import { COLUMNS, type Column } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';

/** What the player has picked up: a hand card, the hammer, or nothing. */
export type Selection = Card | 'destroying' | null;

/** Turns taps into moves. Whether a move is legal is the chart's to say. */
export interface Turn {
  readonly isOpen: boolean;
  readonly selection: Selection;
  readonly card: Card | undefined;
  readonly mayDestroy: boolean;
  /** Whether a target was tapped with nothing picked up. */
  readonly wasEmptyHanded: boolean;
  /** The legal move that a tap on this column would make. */
  readonly moveOn: (column: Column) => Move | undefined;
  /** Whether a hand card can be combined with any open card. */
  readonly fits: (card: Card) => boolean;
  readonly select: (selection: Selection) => void;
  readonly make: (move: Move) => void;
  readonly tapColumn: (column: Column) => void;
  readonly tapDestroy: () => void;
  readonly tapDiscard: () => void;
}

/** It holds only for the position in which it was picked. */
interface Picked {
  readonly seen: unknown;
  readonly selection: Selection;
  readonly wasEmptyHanded: boolean;
}

export function inDisplayOrder(cards: readonly Card[]): Card[] {
  return DECK.filter((card) => cards.includes(card));
}

export function useTurn({ seen, legal, send, dismissNotice }: BoardProps<Kartentreppe>): Turn {
  const [picked, setPicked] = useState<Picked | null>(null);
  const isOpen = legal.length > 0;
  const { selection = null, wasEmptyHanded = false } =
    isOpen && picked?.seen === seen ? picked : {};
  const card = seen.hand.find((held) => held === selection);
  const mayDestroy = legal.some(({ type }) => type === 'destroy');

  const make = (move: Move): void => send(formatMove(move));
  const pick = (next: Omit<Picked, 'seen'>): void => {
    dismissNotice();
    setPicked({ seen, ...next });
  };
  const select = (next: Selection): void => pick({ selection: next, wasEmptyHanded: false });
  const attemptOn = (column: Column): Move | undefined => {
    if (card) return { type: 'combine', card, column };
    return selection === 'destroying' ? { type: 'destroy', column } : undefined;
  };
  const isLegal = (move: Move): boolean => legal.some(({ text }) => text === formatMove(move));

  function attempt(move: Move | undefined): void {
    if (move) make(move);
    else pick({ selection: null, wasEmptyHanded: true });
  }

  return {
    isOpen,
    selection,
    card,
    mayDestroy,
    wasEmptyHanded,
    select,
    make,
    fits: (held) => legal.some((move) => move.type === 'combine' && move.card === held),
    moveOn(column) {
      const wanted = attemptOn(column);
      return wanted && isLegal(wanted) ? wanted : undefined;
    },
    tapColumn: (column) => attempt(attemptOn(column)),
    tapDiscard: () => attempt(card && { type: 'discard', card }),
    tapDestroy() {
      // When no destroy is legal, trying one makes the table say why.
      const column = COLUMNS.find((number) => seen.columns[number - 1]?.open);
      if (mayDestroy) select(selection === 'destroying' ? null : 'destroying');
      else if (isOpen && column) make({ type: 'destroy', column });
    },
  };
}

import { useEffect } from 'react';
import type { Card } from 'spieltisch/core';
import { offerFocus, useKeys, useText } from 'spieltisch/react';
import { COLUMNS } from '../../../../machines/kartentreppe/rules.ts';
import { boardWords } from '../messages/board.ts';
import type { Turn } from './useTurn.ts';

const ROWS = ['staircase', 'hand', 'actions'];

function buttonsIn(row: string | undefined): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`button[data-row="${row}"]`)];
}

function moveFocus(right: number, down: number): void {
  const current = document.activeElement;
  const row = current?.getAttribute('data-row') ?? 'hand';
  const place = buttonsIn(row).findIndex((button) => button === current);
  const buttons = buttonsIn(ROWS[ROWS.indexOf(row) + down]);
  buttons[Math.max(0, Math.min(buttons.length - 1, place + right))]?.focus();
}

/** Keeps the focus where the next action is: on the hand, then on the first target. */
function useFocusOnNextAction({ isOpen, selection }: Turn, seen: unknown): void {
  useEffect(() => {
    if (!isOpen) return;
    if (selection !== null) offerFocus(document.querySelector<HTMLElement>('button[data-lit]'));
    else if (!document.activeElement?.matches('[data-row="hand"]'))
      offerFocus(buttonsIn('hand')[0]);
  }, [isOpen, selection, seen]);
}

export function useBoardKeys(turn: Turn, hand: readonly Card[], seen: unknown): void {
  const { keys } = useText(boardWords);
  const digits = COLUMNS.map((number): [number, () => void] => [
    number,
    () => (turn.selection ? turn.tapColumn(number) : turn.select(hand[number - 1] ?? null)),
  ]);
  const shortcuts = {
    ...Object.fromEntries(digits),
    [keys.destroy.toLowerCase()]: turn.tapDestroy,
    [keys.discard.toLowerCase()]: turn.tapDiscard,
    escape: turn.selection === null ? undefined : () => turn.select(null),
    arrowleft: () => moveFocus(-1, 0),
    arrowright: () => moveFocus(1, 0),
    arrowup: () => moveFocus(0, -1),
    arrowdown: () => moveFocus(0, 1),
  };
  useKeys(turn.isOpen ? shortcuts : {});
  useFocusOnNextAction(turn, seen);
}

import { useMemo } from 'react';
import type { Card } from '../../machines/core/cards.ts';
import { useKeys } from '../ui/keys.ts';
import { cardsIn, holdsAll, withCard } from './choice.ts';
import type { HandCardProps } from './Hand.tsx';
import { useDraft } from './useDraft.ts';

export interface CardChoice<Move> {
  /** In the order in which they were chosen. */
  readonly cards: readonly Card[];
  /** The legal moves that name just these cards. */
  readonly moves: readonly Move[];
  toggle(this: void, card: Card): void;
  clear(this: void): void;
  propsOf(this: void, card: Card): HandCardProps;
}

interface Options<Move> {
  readonly onChange?: () => void;
  /** For a tap on a card that no legal move names. Sending its move makes the table say why. */
  readonly onUnavailable?: (card: Card) => void;
  /** With it, cards can be dragged. `moves` are those of the choice, with this card in it. */
  readonly onDrop?: (card: Card, place: string, moves: readonly Move[]) => void;
}

/** Chooses as many cards as the legal moves name: one to play, or three to pass. Escape clears. */
export function useCardChoice<Move extends { readonly text: string }>(
  { legal, dismissNotice }: { readonly legal: readonly Move[]; readonly dismissNotice: () => void },
  { onChange, onUnavailable, onDrop }: Options<Move> = {},
): CardChoice<Move> {
  const sets = useMemo(() => legal.map(cardsIn), [legal]);
  const playable = useMemo(() => new Set(sets.flat()), [sets]);
  const [cards = [], setCards] = useDraft<readonly Card[]>(legal);

  function change(next: readonly Card[] | undefined): void {
    dismissNotice();
    onChange?.();
    setCards(next);
  }

  function toggle(card: Card): void {
    if (cards.includes(card)) change(cards.filter((each) => each !== card));
    else if (playable.has(card)) change(withCard(cards, card, sets));
    else if (playable.size > 0) onUnavailable?.(card);
  }

  const clear = (): void => change(undefined);
  useKeys({ escape: cards.length > 0 ? clear : undefined });

  function movesOf(chosen: readonly Card[]): Move[] {
    const isChosenSet = (set: readonly Card[] = []): boolean =>
      chosen.length > 0 && set.length === chosen.length && holdsAll(set, chosen);
    return legal.filter((_, index) => isChosenSet(sets[index]));
  }

  // A drag keeps the handlers of its start, from before the card was lifted and so chosen.
  function drop(card: Card, place: string | undefined): void {
    const chosen = cards.includes(card) ? cards : withCard(cards, card, sets);
    if (place !== undefined) onDrop?.(card, place, movesOf(chosen));
  }

  return {
    cards,
    moves: movesOf(cards),
    toggle,
    clear,
    propsOf: (card) => ({
      card,
      isChosen: cards.includes(card),
      isUnavailable: playable.size > 0 && !playable.has(card),
      onTap: () => toggle(card),
      ...(onDrop &&
        playable.has(card) && {
          onLift: () => cards.includes(card) || toggle(card),
          onDrop: (place) => drop(card, place),
        }),
    }),
  };
}

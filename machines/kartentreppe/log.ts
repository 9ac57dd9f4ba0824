import { required, type Card } from 'spieltisch/core';
import * as rules from './rules.ts';
import type { Column, Ending, PerSide, Position, Side } from './rules.ts';

/** A card's leaving the staircase, and the card that this turned up below it. */
export interface Removal {
  readonly card: Card;
  readonly column: Column;
  readonly height: number;
  readonly uncovered: Card | null;
}

/** Everyone reads the log, so an entry holds only cards that lie or lay open. */
export type Entry =
  | { readonly type: 'dealt'; readonly first: Side }
  | { readonly type: 'destroyed'; readonly seat: Side; readonly removal: Removal }
  | {
      readonly type: 'combined';
      readonly seat: Side;
      readonly played: Card;
      readonly removal: Removal;
    }
  | { readonly type: 'discarded'; readonly seat: Side; readonly card: Card }
  | { readonly type: 'drew'; readonly seat: Side; readonly next: Side | null }
  | { readonly type: 'reshuffled'; readonly count: number }
  | {
      readonly type: 'ended';
      readonly ending: Ending;
      readonly scores: PerSide<number>;
      readonly winner: Side | null;
      /** In a match. Once it is decided, the scores and the winner are the match's. */
      readonly match?: 'goesOn' | 'decided';
    };

// Each function takes the position just after the action that it reports.

function removal(position: Position, card: Card, column: Column): Removal {
  const height = rules.cardsIn(position, column).length + 1;
  return { card, column, height, uncovered: rules.openCard(position, column) ?? null };
}

export function dealt(position: Position): Entry {
  return { type: 'dealt', first: position.mover };
}

export function destroyed(position: Position, column: Column): Entry {
  const card = required(position.discardPile.at(-1), 'a destroyed card');
  return { type: 'destroyed', seat: position.mover, removal: removal(position, card, column) };
}

export function combined(position: Position, column: Column): Entry {
  const { played, taken } = rules.latestPair(position);
  const seat = position.mover;
  return { type: 'combined', seat, played, removal: removal(position, taken, column) };
}

export function discarded(position: Position): Entry {
  const card = required(position.discardPile.at(-1), 'a discarded card');
  return { type: 'discarded', seat: position.mover, card };
}

export function drew(position: Position): Entry {
  return { type: 'drew', seat: position.mover, next: rules.opponentOf(position.mover) };
}

export function drewToEnd(position: Position): Entry {
  return { type: 'drew', seat: position.mover, next: null };
}

export function reshuffled(position: Position): Entry {
  return { type: 'reshuffled', count: position.drawPile.length };
}

export function ended(position: Position): Entry {
  const ending = required(position.ending, 'an ending');
  const entry = { type: 'ended', ending, ...rules.standingOf(position) } as const;
  if (!position.match) return entry;
  return { ...entry, match: rules.awaitsSecondGame(position) ? 'goesOn' : 'decided' };
}

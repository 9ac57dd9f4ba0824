import { excerpt, fail, ok, parseCard, type Card, type Result } from 'spieltisch/core';
import { COLUMNS, type Column } from './rules.ts';

export type Move =
  | { readonly type: 'destroy'; readonly column: Column }
  | { readonly type: 'combine'; readonly card: Card; readonly column: Column }
  | { readonly type: 'discard'; readonly card: Card }
  | { readonly type: 'resign' };

export interface Unreadable {
  readonly type: 'notAMove' | 'notACard' | 'notAColumn';
  readonly text: string;
}

/** One more than the longest move has, which is enough to see that there are too many. */
const MAX_WORDS = 4;

function readCard(text: string): Result<Card, Unreadable> {
  const card = parseCard(text);
  return card ? ok(card) : fail({ type: 'notACard', text: excerpt(text) });
}

function readColumn(text: string): Result<Column, Unreadable> {
  const column = COLUMNS.find((number) => String(number) === text);
  return column ? ok(column) : fail({ type: 'notAColumn', text: excerpt(text) });
}

export function parseMove(text: string): Result<Move, Unreadable> {
  const [verb = '', ...words] = text.trim().split(/\s+/, MAX_WORDS);
  const [first = '', second = ''] = words;
  const type = verb.toLowerCase();

  if (type === 'resign' && words.length === 0) return ok({ type });
  if (type === 'destroy' && words.length === 1) {
    const column = readColumn(first);
    return column.ok ? ok({ type, column: column.value }) : column;
  }
  if (type === 'discard' && words.length === 1) {
    const card = readCard(first);
    return card.ok ? ok({ type, card: card.value }) : card;
  }
  if (type === 'combine' && words.length === 2) {
    const card = readCard(first);
    if (!card.ok) return card;
    const column = readColumn(second);
    return column.ok ? ok({ type, card: card.value, column: column.value }) : column;
  }
  return fail({ type: 'notAMove', text: excerpt(text.trim()) });
}

export function formatMove(move: Move): string {
  switch (move.type) {
    case 'destroy':
      return `destroy ${move.column}`;
    case 'combine':
      return `combine ${move.card} ${move.column}`;
    case 'discard':
      return `discard ${move.card}`;
    case 'resign':
      return move.type;
  }
}

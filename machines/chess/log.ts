import { present } from '../core/result.ts';
import { fieldsOf } from './fen.ts';
import type { Side } from './pieces.ts';
import type { PlayedMove, Position } from './rules.ts';
import type { GameResult } from './setup.ts';

export const ENDINGS = [
  'checkmate',
  'stalemate',
  'insufficientMaterial',
  'repetition',
  'fiftyMoves',
  'agreement',
  'resignation',
  'timeout',
  'recorded',
] as const;

export type Ending = (typeof ENDINGS)[number];

export interface Moved {
  readonly type: 'moved';
  readonly move: PlayedMove;
  readonly number: number;
  /** The position after the move. */
  readonly fen: string;
}

export type Entry =
  | { readonly type: 'started'; readonly fen: string }
  | Moved
  | { readonly type: 'tookBack'; readonly move: PlayedMove }
  | { readonly type: 'offered' | 'declined'; readonly side: Side }
  | { readonly type: 'ended'; readonly ending: Ending; readonly result: GameResult };

export function moved({ ply }: Position): Entry {
  const { move, before } = present(ply.last, 'a move');
  return { type: 'moved', move, number: fieldsOf(before.fen).moveNumber, fen: ply.fen };
}

/** Takes the position before the takeback. */
export function tookBack({ ply }: Position): Entry {
  return { type: 'tookBack', move: present(ply.last, 'a move').move };
}

/** The moves that stand, with those taken back left out. */
export function lineOf(log: readonly Entry[]): Moved[] {
  const line: Moved[] = [];
  for (const entry of log) {
    if (entry.type === 'moved') line.push(entry);
    if (entry.type === 'tookBack') line.pop();
  }
  return line;
}

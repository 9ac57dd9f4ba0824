import { required } from 'spieltisch/core';
import { fieldsOf } from './fen.ts';
import type { PlayedMove } from './movegen.ts';
import type { Side } from './pieces.ts';
import type { Ending, Position } from './rules.ts';
import type { GameResult, Notes } from './setup.ts';

interface Started {
  readonly type: 'started';
  readonly fen: string;
  readonly notes?: Notes;
  /** What the setup settles for the whole game. */
  readonly terms?: Pick<Position, 'hasClock' | 'allowsTakebacks' | 'record'>;
}

export interface Moved {
  readonly type: 'moved';
  readonly move: PlayedMove;
  readonly number: number;
  /** The position after the move. */
  readonly fen: string;
}

export type Entry =
  | Started
  | Moved
  | { readonly type: 'tookBack'; readonly move: PlayedMove }
  | { readonly type: 'offered' | 'declined'; readonly side: Side }
  | { readonly type: 'ended'; readonly ending: Ending; readonly result: GameResult };

export function started(position: Position, notes: Notes | undefined): Entry {
  const { ply, hasClock, allowsTakebacks, record } = position;
  const terms = { hasClock, allowsTakebacks, record };
  return { type: 'started', fen: ply.fen, terms, ...(notes && { notes }) };
}

export function moved({ ply }: Position): Entry {
  const move = required(ply.last, 'a move');
  const { moveNumber } = fieldsOf(ply.fen);
  const number = move.side === 'white' ? moveNumber : moveNumber - 1;
  return { type: 'moved', move, number, fen: ply.fen };
}

/** Takes the position before the takeback. */
export function tookBack({ ply }: Position): Entry {
  return { type: 'tookBack', move: required(ply.last, 'a move') };
}

export function ended({ ending, result }: Position): Entry {
  return { type: 'ended', ending: required(ending, 'an ending'), result };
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

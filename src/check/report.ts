import type { Share, Shares } from '../../machines/check/Coverage.ts';
import { bare, type Path } from '../../machines/check/path.ts';
import { movesOf, type Match } from '../../machines/core/match.ts';
import { formatMove } from '../../machines/core/notation.ts';
import { FORMAT, type Save } from '../../machines/core/save.ts';

export interface Fault {
  /** What is wrong, and what to look at. */
  readonly message: string;
  /** Further lines, for a terminal. */
  readonly details?: readonly string[];
  /** From `conform`: the lines that a program was sent in this game. */
  readonly input?: readonly string[];
  /** A short game that replays up to the fault. */
  readonly save: Save;
}

export interface Progress {
  readonly games: number;
  readonly moves: number;
  readonly faults: number;
  readonly transitions: Share;
}

/** What `check` and `conform` found. */
export interface Report extends Shares {
  readonly ok: boolean;
  readonly faults: readonly Fault[];
  /** The same seed gives the same games, in the same order. */
  readonly seed: string;
  readonly games: number;
  readonly moves: number;
}

export function reportOf(
  faults: readonly Fault[],
  shares: Shares,
  played: Pick<Report, 'seed' | 'games' | 'moves'>,
): Report {
  return { ok: faults.length === 0, faults, ...shares, ...played };
}

/** `last` is the latest match that there is. If the path has an event beyond it, the fault lies in making that. */
export function faultAt(
  message: string,
  path: Path,
  last?: Match,
  next?: Path['events'][number],
): Fault {
  const { game, seed, setup } = path;
  const moves = last ? movesOf(last) : [];
  const fault = { message, ...(last && next?.text && { move: formatMove(last, bare(next)) }) };
  return { message, save: { format: FORMAT, game: game.id, seed, setup, moves, fault } };
}

import { required } from 'spieltisch/core';
import { boardMoves, type BoardMove } from './movegen.ts';
import type { Observation } from './observation.ts';
import { coordinatesOf } from './ply.ts';

// Puts a position to the engine, and reads its answer.

/** Sends UCI commands that end in a `go`, and gives the lines up to `bestmove`. `signal` ends the search early. */
export type Engine = (
  commands: readonly string[],
  signal?: AbortSignal,
) => Promise<readonly string[]>;

export interface Search {
  /** Without one, it searches for as long as it may. */
  readonly depth?: number;
  /** How many of the best moves are weighed. */
  readonly lines: number;
  /** Without a limit of time, the same search gives the same answer. */
  readonly limitMs?: number;
  /** The most positions to look at where there is no limit of time. */
  readonly nodes?: number;
  /** Only these moves are weighed. */
  readonly among?: readonly BoardMove[];
}

export interface Line {
  readonly san: string;
  readonly centipawns: number;
  /** In coordinates. */
  readonly moves: readonly string[];
}

/** A line as the engine saw it at one depth of a search. */
export interface Report extends Line {
  readonly depth: number;
  /** Its rank among the lines of that depth, from 1. */
  readonly place: number;
}

interface Outcome {
  /** The engine's choice comes first. */
  readonly lines: readonly [Line, ...Line[]];
  /** In the order in which they were found. */
  readonly reports: readonly Report[];
}

/** The same search for a hint and a review, whatever the time, so that no hinted move is marked. */
export const JUDGING = { depth: 11, lines: 3 } as const satisfies Search;
export const MATE = 100_000;

/** About a second's work. */
const NODES = 300_000;
/** The slope that lichess fitted to its games, from centipawns to winning chances. */
const CHANCE_SLOPE = 0.00368208;

const INFO =
  /\bdepth (\d+) .*?\bmultipv (\d+) score (cp|mate) (-?\d+) (?!\w+bound).*?\bpv (\w+(?: [a-h][1-8]\w+)*)/;
const BEST_MOVE = /^bestmove (\w+)/;

export function chanceOf({ centipawns }: Line): number {
  return 1 / (1 + Math.exp(-CHANCE_SLOPE * centipawns));
}

export function moveAt(fen: string, coordinates: string | undefined): BoardMove | undefined {
  return boardMoves(fen).find((legal) => coordinatesOf(legal) === coordinates);
}

function readReport(text: string, fen: string): Report | undefined {
  const [, depth, place, unit, amount, variation = ''] = INFO.exec(text) ?? [];
  const moves = variation.split(' ');
  const move = moveAt(fen, moves[0]);
  if (!move) return undefined;
  const score = Number(amount);
  const centipawns = unit === 'mate' ? Math.sign(score) * MATE - score : score;
  return { san: move.san, centipawns, moves, depth: Number(depth), place: Number(place) };
}

/** An interrupted search reports lines of different depths, so none counts as better than its choice. */
function finalLines(reports: readonly Report[], choice: BoardMove): Outcome['lines'] {
  const byPlace = new Map(reports.map((report) => [report.place, report]));
  const top = reports.findLast(({ san }) => san === choice.san) ?? {
    san: choice.san,
    centipawns: byPlace.get(1)?.centipawns ?? 0,
    moves: [coordinatesOf(choice)],
  };
  const others = new Map([...byPlace.values()].toReversed().map((line) => [line.san, line]));
  others.delete(choice.san);
  const capped = [...others.values()].map((line) => ({
    ...line,
    centipawns: Math.min(line.centipawns, top.centipawns),
  }));
  return [top, ...capped.toSorted((a, b) => b.centipawns - a.centipawns)];
}

function goCommand({ depth, limitMs, nodes = NODES, among }: Search): string {
  const words = ['go'];
  if (depth !== undefined) words.push(`depth ${depth}`);
  words.push(limitMs === undefined ? `nodes ${nodes}` : `movetime ${Math.ceil(limitMs)}`);
  if (among) words.push('searchmoves', ...among.map(coordinatesOf));
  return words.join(' ');
}

export async function runSearch(
  engine: Engine,
  seen: Observation,
  search: Search,
): Promise<Outcome> {
  // With the moves that could still repeat, it sees a draw coming.
  const { fen, moves } = seen.reversible;
  const output = await engine([
    // What the engine remembers of earlier searches would change its answer.
    'ucinewgame',
    'setoption name Contempt value 0',
    `setoption name MultiPV value ${search.lines}`,
    `position fen ${fen} moves ${moves.join(' ')}`,
    goCommand(search),
  ]);
  const reports = output.flatMap((text) => readReport(text, seen.fen) ?? []);
  const choice = moveAt(seen.fen, BEST_MOVE.exec(output.at(-1) ?? '')?.[1]);
  return { lines: finalLines(reports, required(choice, 'a legal move from the engine')), reports };
}

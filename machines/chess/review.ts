import { CHANCE_MARKS, required, type Advice, type Question } from 'spieltisch/core';
import { boardMoves, describe, fenAfter, type BoardMove } from './movegen.ts';
import type { Observation } from './observation.ts';
import {
  chanceOf,
  JUDGING,
  MATE,
  moveAt,
  runSearch,
  type Engine,
  type Line,
  type Report,
} from './search.ts';
import type { Chess } from './types.ts';

// What a move gave away. Two searches of one opening position differ by as much as an inaccuracy,
// and so do two depths of one search. So a move is only ever compared with the best one inside a
// single search, and a loss counts only if several depths in a row find it.

export interface Sources {
  readonly engine: Engine;
  /** Whether this position has an opening's name. */
  readonly isNamed: (fen: string) => Promise<boolean>;
}

const SECOND_LOOK = { depth: 14, nodes: 600_000 } as const;
/** Twice a blunder's loss. A deeper search would not change that verdict. */
const BEYOND_DOUBT = 2 * CHANCE_MARKS.blunder;

/** So many plies of a line are worth reading. */
const LINE_PLIES = 8;
const CENTIPAWNS = 100;

/** From White's side: in pawns, or as the moves to mate. */
function scoreOf({ centipawns }: Line, { turn }: Observation): string {
  const forWhite = turn === 'white' ? centipawns : -centipawns;
  const sign = forWhite < 0 ? '−' : '+';
  const toMate = MATE - Math.abs(forWhite);
  return toMate < MATE / 2
    ? `#${sign}${toMate}`.replace('+', '')
    : sign + (Math.abs(forWhite) / CENTIPAWNS).toFixed(1);
}

function inSan({ moves }: Line, start: string): string[] {
  let fen = start;
  return moves.slice(0, LINE_PLIES).flatMap((coordinates) => {
    const move = moveAt(fen, coordinates);
    if (move) fen = fenAfter(fen, move.san);
    return move?.san ?? [];
  });
}

/** What `made` loses against `best` at each depth from the judging one on, or else at the deepest. */
function lossesIn(reports: readonly Report[], best: BoardMove, made: BoardMove): number[] {
  const chancesOf = ({ san }: BoardMove): Map<number, number> =>
    new Map(reports.filter((line) => line.san === san).map((line) => [line.depth, chanceOf(line)]));
  const own = chancesOf(made);
  const losses = [...chancesOf(best)].flatMap(([depth, most]) => {
    const got = own.get(depth);
    return got === undefined ? [] : { depth, loss: Math.max(0, most - got) };
  });
  const deep = losses.filter(({ depth }) => depth >= JUDGING.depth);
  const counted = deep.length > 0 ? deep : [required(losses.at(-1), 'both moves from the engine')];
  return counted.map(({ loss }) => loss);
}

/** Many a main line has a name only after the reply. */
async function isOpeningMove(
  isNamed: Sources['isNamed'],
  fen: string,
  made: BoardMove,
): Promise<boolean> {
  const after = fenAfter(fen, made.san);
  const positions = [after, ...boardMoves(after).map(({ san }) => fenAfter(after, san))];
  return (await Promise.all(positions.map(isNamed))).includes(true);
}

async function costOf(
  { engine, isNamed }: Sources,
  seen: Observation,
  [top, ...others]: readonly [Line, ...Line[]],
  made: BoardMove,
): Promise<number> {
  if (made.san === top.san) return 0;
  const best = describe(seen.fen, top.san);
  const compare = async (effort: { depth: number; nodes?: number }): Promise<number[]> => {
    const among = [best, made];
    const { reports } = await runSearch(engine, seen, { ...effort, lines: among.length, among });
    return lossesIn(reports, best, made);
  };

  const weighed = others.find(({ san }) => san === made.san);
  const first = weighed ? chanceOf(top) - chanceOf(weighed) : Math.min(...(await compare(JUDGING)));
  if (first < CHANCE_MARKS.inaccuracy || first >= BEYOND_DOUBT) return first;

  // The engine dislikes some sound openings by a little. A name outweighs that, but no real mistake.
  const isOpening = await isOpeningMove(isNamed, seen.fen, made);
  if (isOpening && first < CHANCE_MARKS.mistake) return 0;
  const losses = await compare(SECOND_LOOK);
  const least = Math.min(...losses);
  if (isOpening && least < CHANCE_MARKS.mistake) return 0;
  if (least < CHANCE_MARKS.inaccuracy) return least;
  return losses.reduce((sum, loss) => sum + loss) / losses.length;
}

/** The best lines, and the values of the best move and the one that was made. */
export async function review(sources: Sources, { seen, played }: Question<Chess>): Promise<Advice> {
  const { lines } = await runSearch(sources.engine, seen, JUDGING);
  const [top] = lines;
  const values = { [top.san]: chanceOf(top) };
  const made = boardMoves(seen.fen).find(({ san }) => san === played);
  if (made)
    values[made.san] = Math.max(0, chanceOf(top) - (await costOf(sources, seen, lines, made)));
  const told = lines.map((line) => ({ moves: inSan(line, seen.fen), score: scoreOf(line, seen) }));
  return { move: top.san, values, lines: told };
}

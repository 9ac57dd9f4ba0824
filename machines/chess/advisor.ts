import { type Advice, type Advisor, type Purpose, type Question } from '../core/advisor.ts';
import { pick } from '../core/random.ts';
import { present } from '../core/result.ts';
import type { Chess } from './game.ts';
import { boardMoves, fenAfter, type BoardMove } from './movegen.ts';
import { coordinatesOf, type Observation } from './observation.ts';
import { SIDES } from './pieces.ts';

/** Sends UCI commands that end in a `go`, and gives the lines up to `bestmove`. */
export type Engine = (commands: readonly string[]) => Promise<readonly string[]>;

interface Style {
  /** Without one, it searches for as long as it may. */
  readonly depth?: number;
  /** How many of the best moves are weighed. */
  readonly lines: number;
  /** Any move within this many centipawns of the best may be chosen. */
  readonly slack: number;
}

/** The same search for both, whatever the time, so that a review never faults a hinted move. */
const JUDGING: Style = { depth: 11, lines: 3, slack: 0 };

// Stockfish's own lowest skill level beats any beginner, so the weaker levels choose at random.
const STYLES: Readonly<Record<Purpose, Style>> = {
  easy: { depth: 1, lines: 60, slack: 450 },
  casual: { depth: 2, lines: 12, slack: 200 },
  medium: { depth: 4, lines: 6, slack: 90 },
  club: { depth: 5, lines: 4, slack: 40 },
  strong: { depth: 7, lines: 3, slack: 22 },
  expert: { depth: 9, lines: 2, slack: 14 },
  master: { depth: 11, lines: 2, slack: 6 },
  hard: { lines: 1, slack: 0 },
  hint: JUDGING,
  review: JUDGING,
};

/** Stands in for a limit of time where there is none. About a second's work. */
const NODES = 300_000;
const MATE = 100_000;
/** The slope that lichess fitted to its games, from centipawns to winning chances. */
const CHANCE_SLOPE = 0.00368208;
/** A draw is welcome when the chances are clearly below even, or about even late in a game. */
const DRAW_BELOW = { early: 0.42, late: 0.53 };
const LATE_PLIES = 60;
const DRAW = 0.5;

/** So many plies of a line are worth reading. */
const LINE_PLIES = 8;
const CENTIPAWNS = 100;

interface Line {
  readonly san: string;
  readonly centipawns: number;
  /** In coordinates. */
  readonly moves: readonly string[];
}

const INFO = /\bmultipv (\d+) score (cp|mate) (-?\d+) (?!\w+bound).*?\bpv (\w+(?: [a-h][1-8]\w+)*)/;
const BEST_MOVE = /^bestmove (\w+)/;

function chanceOf({ centipawns }: Line): number {
  return 1 / (1 + Math.exp(-CHANCE_SLOPE * centipawns));
}

function moveAt(fen: string, coordinates: string | undefined): BoardMove | undefined {
  return boardMoves(fen).find((legal) => coordinatesOf(legal) === coordinates);
}

/**
 * The engine's choice comes first. An interrupted search reports lines of different depths, so no
 * other line counts as better than that one.
 */
function readLines(output: readonly string[], fen: string): Line[] {
  const byPlace = new Map<string, Line>();
  const byMove = new Map<string | undefined, Line>();
  for (const text of output) {
    const [, place = '', unit, amount, variation = ''] = INFO.exec(text) ?? [];
    const moves = variation.split(' ');
    const move = moveAt(fen, moves[0]);
    if (!move) continue;
    const score = Number(amount);
    const centipawns = unit === 'mate' ? Math.sign(score) * MATE - score : score;
    const line = { san: move.san, centipawns, moves };
    byPlace.set(place, line);
    byMove.set(moves[0], line);
  }
  const choice = BEST_MOVE.exec(output.at(-1) ?? '')?.[1] ?? '';
  const { san } = present(moveAt(fen, choice), 'a legal move from the engine');
  const top = byMove.get(choice) ?? {
    san,
    centipawns: byPlace.get('1')?.centipawns ?? 0,
    moves: [choice],
  };
  const others = new Map([...byPlace.values()].toReversed().map((line) => [line.san, line]));
  others.delete(san);
  return [
    top,
    ...[...others.values()]
      .map((line) => atMost(top, line))
      .toSorted((a, b) => b.centipawns - a.centipawns),
  ];
}

function atMost(top: Line, line: Line): Line {
  return { ...line, centipawns: Math.min(line.centipawns, top.centipawns) };
}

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
    if (move) fen = fenAfter(fen, move);
    return move?.san ?? [];
  });
}

function limitsOf({ depth }: Style, limitMs: number | undefined): string {
  const effort = limitMs === undefined ? `nodes ${NODES}` : `movetime ${Math.ceil(limitMs)}`;
  return depth === undefined ? effort : `depth ${depth} ${effort}`;
}

async function analyse(
  engine: Engine,
  { seen, limitMs }: Question<Chess>,
  style: Style,
  only = '',
): Promise<Line[]> {
  const { fen, moves } = seen.reversible;
  const output = await engine([
    // What the engine remembers of earlier searches would change its answer.
    'ucinewgame',
    'setoption name Contempt value 0',
    `setoption name MultiPV value ${style.lines}`,
    `position fen ${fen} moves ${moves.join(' ')}`,
    `go ${limitsOf(style, style === JUDGING ? undefined : limitMs)}${only && ` searchmoves ${only}`}`,
  ]);
  return readLines(output, seen.fen);
}

function isDrawWelcome(chance: number, { plies }: Observation): boolean {
  return chance < (plies >= LATE_PLIES ? DRAW_BELOW.late : DRAW_BELOW.early);
}

function valuesOf(lines: readonly Line[]): Record<string, number> {
  return Object.fromEntries(lines.map((line) => [line.san, chanceOf(line)]));
}

async function answerOffer(engine: Engine, question: Question<Chess>): Promise<Advice> {
  const { seen, seat } = question;
  const [line] = await analyse(engine, question, { ...JUDGING, lines: 1 });
  const forMover = chanceOf(present(line, 'a line from the engine'));
  const chance = SIDES[seat] === seen.turn ? forMover : 1 - forMover;
  const move = isDrawWelcome(chance, seen) ? 'accept' : 'decline';
  return { move, values: { accept: DRAW, decline: chance } };
}

async function chooseMove(engine: Engine, question: Question<Chess>): Promise<Advice> {
  const { seen, purpose, seed, legal, played } = question;
  const style = STYLES[purpose];
  const lines = await analyse(engine, question, style);
  const top = present(lines[0], 'a line from the engine');
  const claim = legal.find((move) => move.type === 'claim');
  if (purpose === 'review') {
    const isWeighed = lines.some(({ san }) => san === played);
    const made = boardMoves(seen.fen).find(({ san }) => san === played && !isWeighed);
    const own = made ? await analyse(engine, question, style, coordinatesOf(made)) : [];
    const values = valuesOf([...lines, ...own.map((line) => atMost(top, line))]);
    const told = lines.map((line) => ({
      moves: inSan(line, seen.fen),
      score: scoreOf(line, seen),
    }));
    return { move: top.san, values, lines: told };
  }
  if (claim && isDrawWelcome(chanceOf(top), seen)) {
    return { move: claim.text, values: { ...valuesOf(lines), [claim.text]: DRAW } };
  }
  const near = lines.filter(({ centipawns }) => centipawns >= top.centipawns - style.slack);
  return { move: style.slack > 0 ? pick(near, seed).san : top.san, values: valuesOf(lines) };
}

/** Values are winning chances, with a draw as a half. */
export function createAdvisor(engine: Engine): Advisor<Chess> {
  return {
    advise(question) {
      const isAsked = question.legal.some(({ type }) => type === 'accept');
      const answers = isAsked && question.purpose !== 'review';
      return answers ? answerOffer(engine, question) : chooseMove(engine, question);
    },
  };
}

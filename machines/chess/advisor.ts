import { best, type Advice, type Advisor, type Purpose, type Question } from '../core/advisor.ts';
import { pick } from '../core/random.ts';
import { present } from '../core/result.ts';
import type { Chess } from './game.ts';
import { boardMoves } from './movegen.ts';
import { coordinatesOf, type Observation } from './observation.ts';
import { SIDES } from './pieces.ts';

/** Sends UCI commands that end in a `go`, and gives the lines up to `bestmove`. */
export type Engine = (commands: readonly string[]) => Promise<readonly string[]>;

interface Style {
  readonly limit: string;
  /** How many of the best moves are weighed. */
  readonly lines: number;
  /** Any move within this many centipawns of the best may be chosen. */
  readonly slack: number;
}

// Stockfish's own lowest skill level beats any beginner, so the weaker levels choose by lot.
const STYLES: Readonly<Record<Purpose, Style>> = {
  easy: { limit: 'depth 1', lines: 60, slack: 450 },
  medium: { limit: 'depth 4', lines: 6, slack: 90 },
  hard: { limit: 'movetime 800', lines: 1, slack: 0 },
  hint: { limit: 'movetime 800', lines: 3, slack: 0 },
  review: { limit: 'depth 10 movetime 400', lines: 1, slack: 0 },
};

const MATE = 100_000;
/** The slope that lichess fitted to its games, from centipawns to winning chances. */
const CHANCE_SLOPE = 0.00368208;
/** A draw is welcome when the chances are clearly below even, or about even late in a game. */
const DRAW_BELOW = { early: 0.42, late: 0.53 };
const LATE_PLIES = 60;
const DRAW = 0.5;

interface Line {
  readonly san: string;
  readonly centipawns: number;
}

const INFO = /\bmultipv (\d+) score (cp|mate) (-?\d+) (?!\w+bound).*?\bpv (\w+)/;

function chanceOf({ centipawns }: Line): number {
  return 1 / (1 + Math.exp(-CHANCE_SLOPE * centipawns));
}

function readLines(output: readonly string[], fen: string): Line[] {
  const latest = new Map<string, Line>();
  for (const text of output) {
    const [, place = '', unit, amount, coordinates] = INFO.exec(text) ?? [];
    const move = boardMoves(fen).find((legal) => coordinatesOf(legal) === coordinates);
    const score = Number(amount);
    const centipawns = unit === 'mate' ? Math.sign(score) * MATE - score : score;
    if (move) latest.set(place, { san: move.san, centipawns });
  }
  return [...latest.values()];
}

async function analyse(
  engine: Engine,
  seen: Observation,
  style: Style,
  only = '',
): Promise<Line[]> {
  const { fen, moves } = seen.reversible;
  const output = await engine([
    'setoption name Contempt value 0',
    `setoption name MultiPV value ${style.lines}`,
    `position fen ${fen} moves ${moves.join(' ')}`,
    `go ${style.limit}${only && ` searchmoves ${only}`}`,
  ]);
  return readLines(output, seen.fen);
}

function isDrawWelcome(chance: number, { plies }: Observation): boolean {
  return chance < (plies >= LATE_PLIES ? DRAW_BELOW.late : DRAW_BELOW.early);
}

function valuesOf(lines: readonly Line[]): Record<string, number> {
  // Reversed, so that a move that an unfinished search lists twice keeps its newer value.
  return Object.fromEntries(lines.toReversed().map((line) => [line.san, chanceOf(line)]));
}

async function answerOffer(engine: Engine, { seen, seat }: Question<Chess>): Promise<Advice> {
  const [line] = await analyse(engine, seen, STYLES.review);
  const forMover = chanceOf(present(line, 'a line from the engine'));
  const chance = SIDES[seat] === seen.turn ? forMover : 1 - forMover;
  const move = isDrawWelcome(chance, seen) ? 'accept' : 'decline';
  return { move, values: { accept: DRAW, decline: chance } };
}

async function chooseMove(engine: Engine, question: Question<Chess>): Promise<Advice> {
  const { seen, purpose, seed, legal, played } = question;
  const style = STYLES[purpose];
  const lines = await analyse(engine, seen, style);
  const top = best(lines, ({ centipawns }) => centipawns);
  if (purpose === 'review') {
    const made = boardMoves(seen.fen).find(({ san }) => san === played && san !== top.san);
    if (made) lines.push(...(await analyse(engine, seen, style, coordinatesOf(made))));
    return { move: top.san, values: valuesOf(lines) };
  }
  if (legal.some(({ type }) => type === 'claim') && isDrawWelcome(chanceOf(top), seen)) {
    return { move: 'claim', values: { ...valuesOf(lines), claim: DRAW } };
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

import { pick, type Advice, type Advisor, type Question } from 'spieltisch/core';
import { LEVELS, type Level } from './levels.ts';
import type { Observation } from './observation.ts';
import { SIDES } from './pieces.ts';
import { review, type Sources } from './review.ts';
import { chanceOf, JUDGING, runSearch, type Engine, type Line, type Search } from './search.ts';
import type { Chess } from './types.ts';

interface Style extends Pick<Search, 'depth' | 'lines'> {
  /** Any move within this many centipawns of the best may be chosen. */
  readonly slack: number;
}

// Stockfish's own lowest skill level beats any beginner, so the weaker levels choose at random.
const STYLES: Readonly<Record<Level | 'hint', Style>> = {
  easy: { depth: 1, lines: 60, slack: 450 },
  casual: { depth: 2, lines: 12, slack: 200 },
  medium: { depth: 4, lines: 6, slack: 90 },
  club: { depth: 5, lines: 4, slack: 40 },
  strong: { depth: 7, lines: 3, slack: 22 },
  expert: { depth: 9, lines: 2, slack: 14 },
  master: { depth: 11, lines: 2, slack: 6 },
  hard: { lines: 1, slack: 0 },
  hint: { ...JUDGING, slack: 0 },
};

/** A draw is welcome when the chances are clearly below even, or about even late in a game. */
const DRAW_BELOW = { early: 0.42, late: 0.53 };
const LATE_PLIES = 60;
const DRAW = 0.5;

function isDrawWelcome(chance: number, { plies }: Observation): boolean {
  return chance < (plies >= LATE_PLIES ? DRAW_BELOW.late : DRAW_BELOW.early);
}

function valuesOf(lines: readonly Line[]): Record<string, number> {
  return Object.fromEntries(lines.map((line) => [line.san, chanceOf(line)]));
}

async function answerOffer(
  engine: Engine,
  { seen, seat, limitMs }: Question<Chess>,
): Promise<Advice> {
  const { lines } = await runSearch(engine, seen, { ...JUDGING, lines: 1, limitMs });
  const forMover = chanceOf(lines[0]);
  const chance = SIDES[seat] === seen.turn ? forMover : 1 - forMover;
  const move = isDrawWelcome(chance, seen) ? 'accept' : 'decline';
  return { move, values: { accept: DRAW, decline: chance } };
}

async function chooseMove(
  engine: Engine,
  question: Question<Chess>,
  style: Style,
): Promise<Advice> {
  const { seen, purpose, seed, legal } = question;
  const limitMs = purpose === 'hint' ? undefined : question.limitMs;
  const { lines } = await runSearch(engine, seen, { ...style, limitMs });
  const [top] = lines;
  const claim = legal.find((move) => move.type === 'claim');
  if (claim && isDrawWelcome(chanceOf(top), seen)) {
    return { move: claim.text, values: { ...valuesOf(lines), [claim.text]: DRAW } };
  }
  const near = lines.filter(({ centipawns }) => centipawns >= top.centipawns - style.slack);
  return { move: style.slack > 0 ? pick(near, seed).san : top.san, values: valuesOf(lines) };
}

/** Values are winning chances, with a draw as a half. */
export function createAdvisor(sources: Sources): Advisor<Chess> {
  return {
    advise(question, signal) {
      const engine: Engine = (commands) => sources.engine(commands, signal);
      const { purpose, legal } = question;
      if (purpose === 'review') return review({ ...sources, engine }, question);
      if (legal.some(({ type }) => type === 'accept')) return answerOffer(engine, question);
      return chooseMove(
        engine,
        question,
        STYLES[LEVELS.find((level) => level === purpose) ?? 'hint'],
      );
    },
  };
}

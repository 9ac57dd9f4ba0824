import { demand } from '../../../machines/core/faults.ts';
import type { Game } from '../../../machines/core/game.ts';
import { sampledMatch } from '../../../machines/core/knowledge.ts';
import type { Advice, Question } from '../../../machines/core/question.ts';
import { seedRandom, shuffle } from '../../../machines/core/random.ts';
import { required } from '../../../machines/core/result.ts';
import { LEVELS } from '../../../machines/core/schema.ts';
import { valuesAreChances } from '../measures.ts';
import { playable } from './moves.ts';
import { Playout } from './Playout.ts';
import { edgeFor, Tree, type Edge } from './Tree.ts';

// The computer player, the hint and the review of a game that has a `sample` and no advisor.

/** In moves imagined. Counting them, and not the time, makes a game repeat on any machine. */
const BUDGET = { weakest: 200, strongest: 20_000 };
/** Drawing a sample takes about as long as so many moves. */
const SAMPLE_WORK = 2;
/** Keeps a game whose moves are very slow within a worker's patience. */
const LONGEST_MS = 10_000;
const FINALISTS = 2;
/** A review charges a move only with what it loses beyond so many standard errors. */
const DOUBT = 2;

interface Option {
  readonly text: string;
  readonly edge: Edge;
  /** One for each sample. All options meet the same samples in the same order. */
  readonly values: number[];
}

/** From one level to the next it grows by the same factor. */
function budgetFor({ levels = LEVELS }: Game, { purpose }: Question): number {
  const level = levels.indexOf(purpose);
  const height = level < 0 || levels.length === 1 ? 1 : level / (levels.length - 1);
  return BUDGET.weakest * (BUDGET.strongest / BUDGET.weakest) ** height;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** What a move loses against the best one on each sample that both have met. */
function lossesOf({ values }: Option, best: Option): number[] {
  return values.slice(0, best.values.length).map((value, at) => (best.values[at] ?? 0) - value);
}

/** The part of the mean loss that is no accident of the samples. */
function provenLoss(losses: readonly number[]): number {
  if (losses.length <= DOUBT ** 2) return 0;
  const loss = mean(losses);
  const variance = mean(losses.map((each) => (each - loss) ** 2)) / (losses.length - 1);
  return Math.max(0, loss - DOUBT * Math.sqrt(variance));
}

class Search {
  readonly #game: Game;
  readonly #question: Question;
  readonly #budget: number;
  readonly #start = performance.now();
  readonly #tree = new Tree();
  #work = 0;

  constructor(game: Game, question: Question) {
    this.#game = game;
    this.#question = question;
    this.#budget = budgetFor(game, question);
  }

  /** Sequential halving: each round has the same budget, and drops the weaker half. The best comes first. */
  rank(options: readonly Option[]): Option[] {
    let ranked = [...options];
    const rounds = Math.max(1, Math.ceil(Math.log2(ranked.length)));
    for (let round = 1, count = ranked.length; round <= rounds; round++) {
      const contenders = ranked.slice(0, count);
      do this.#tryOut(contenders);
      while (this.#spent < round / rounds);
      const tried = contenders.filter(({ values }) => values.length > 0);
      const merit = ({ edge }: Option): number => this.#tree.merit(edge);
      ranked = [
        ...tried.toSorted((one, other) => merit(other) - merit(one)),
        ...ranked.slice(count),
      ];
      count = Math.max(FINALISTS, Math.ceil(tried.length / 2));
    }
    return ranked;
  }

  /** Tries a move that was dropped on the samples that it missed, for up to half the budget again. */
  catchUp(option: Option, leader: Option): void {
    const end = this.#spent + 1 / 2;
    while (option.values.length < leader.values.length && this.#spent < end) this.#tryOnce(option);
  }

  /** The share of the work or of the time, whichever is more. */
  get #spent(): number {
    const limitMs = Math.min(this.#question.limitMs ?? Infinity, LONGEST_MS);
    const timeShare = (performance.now() - this.#start) / Math.max(1, limitMs);
    return Math.max(this.#work / this.#budget, timeShare);
  }

  /** One move at least, however little is left. */
  #tryOut(options: readonly Option[]): void {
    for (const option of options) {
      if (this.#work > 0 && this.#spent >= 1) return;
      this.#tryOnce(option);
    }
  }

  #tryOnce({ text, edge, values }: Option): void {
    const [game, question] = [this.#game, this.#question];
    const seed = `${question.seed} sample ${values.length}`;
    const playout = new Playout(sampledMatch(game, question, seed));
    demand(playout.allows(edge.move), game, 'sample', 'allow each of the seat’s moves', text);
    const { share, lead } = this.#tree.simulate(playout, edge, `${seed} playout`);
    values.push(valuesAreChances(game, question.seatCount) ? share : lead);
    this.#work += playout.work + SAMPLE_WORK;
  }
}

export function search(game: Game, question: Question): Advice {
  const { purpose, legal, seed, played } = question;
  // A search that is cut short tries some moves only, and those should not always be the first.
  const [moves] = shuffle(playable(game, legal), seedRandom(seed));
  const options = moves.map(({ text, ...move }): Option => ({
    text,
    edge: edgeFor(move),
    values: [],
  }));
  const isJudging = purpose === 'hint' || purpose === 'review';
  if (options.length === 1 && !isJudging)
    return { move: required(moves[0], 'a move').text, values: {} };

  const thinking = new Search(game, question);
  const ranked = thinking.rank(options);
  const best = required(ranked[0], 'a legal move');
  const most = mean(best.values);
  const valueOf = (option: Option): number => Math.min(most, mean(option.values));
  const values = Object.fromEntries(ranked.map((option) => [option.text, valueOf(option)]));
  const made = options.find(({ text }) => text === played);
  if (made) {
    thinking.catchUp(made, best);
    values[made.text] = most - provenLoss(lossesOf(made, best));
  }
  return { move: best.text, values };
}

import { game as blackjack } from '../../machines/blackjack/game.ts';
import { game as chess } from '../../machines/chess/game.ts';
import {
  isOver,
  type Game as Contract,
  type Seat,
  type Standing,
} from '../../machines/core/game.ts';
import { play, toSave, type Match as State } from '../../machines/core/match.ts';
import { legalMoves, type Party } from '../../machines/core/moves.ts';
import { game as kartentreppe } from '../../machines/kartentreppe/game.ts';
import { randomSeed } from '../games/seed.ts';
import { resume as replay } from '../../machines/core/resume.ts';
import {
  detailsOf,
  FORMAT,
  parseSave,
  readSave,
  type Details,
  type Save,
} from '../../machines/core/save.ts';
import { words as blackjackWords } from '../games/blackjack/messages/words.ts';
import { words as chessWords } from '../games/chess/messages/words.ts';
import { words as kartentreppeWords } from '../games/kartentreppe/messages/words.ts';
import type { GameWords } from '../text/game-words.ts';
import type { Translated } from '../text/language.ts';
import { explain, type Problem as Cause } from '../text/problems.ts';
import type { Game, GameId, Observation, Setup } from './games.ts';

/** Why a move was not taken: its kind, and an English sentence. */
export interface Problem {
  readonly type: string;
  readonly message: string;
}

export type Outcome = { readonly ok: true } | { readonly ok: false; readonly problem: Problem };

/** The default export of a bot module. */
export type Bot<Id extends GameId = GameId> = (turn: {
  readonly seat: Seat;
  readonly seen: Observation<Id>;
  readonly legal: readonly string[];
}) => string | Promise<string>;

/** A game being played. Whatever it hands out is a copy. */
export interface Match<Id extends GameId> {
  readonly game: Id;
  readonly over: boolean;
  /** The seats to decide, the mover first. */
  readonly awaited: Seat[];
  readonly standing: Standing;
  legal(seat: Seat): string[];
  observe(seat: Seat): Observation<Id>;
  /** A refused move changes nothing. */
  play(seat: Seat, move: string): Outcome;
  /** Costs the same however long the game is. */
  clone(): Match<Id>;
  toSave(): Save<Setup<Id>> & { readonly game: Id };
}

/** Its `game` tells which. */
export type AnyMatch = { [Id in GameId]: Match<Id> }[GameId];

const GAMES: readonly Contract[] = [kartentreppe, blackjack, chess];

const WORDS: Readonly<Record<string, Translated<GameWords>>> = {
  kartentreppe: kartentreppeWords,
  blackjack: blackjackWords,
  chess: chessWords,
};

function sentenceOf(cause: Cause, game?: Contract): string {
  return explain(cause, 'en', game && WORDS[game.id]);
}

/** No clock runs here, so nobody can call a time-out. */
function partyOf(seat: Seat): Party {
  return { seats: Number.isInteger(seat) ? [seat] : [], mayTakeBack: true };
}

class OpenMatch {
  #state: State;
  readonly #details: Details;

  constructor(state: State, details: Details) {
    this.#state = state;
    this.#details = details;
  }

  get game(): string {
    return this.#state.game.id;
  }

  get over(): boolean {
    return isOver(this.#state);
  }

  get awaited(): Seat[] {
    return this.#state.game.awaited(this.#state.snapshot);
  }

  get standing(): Standing {
    const { scores, winner } = this.#state.game.standing(this.#state.snapshot);
    return { scores: [...scores], winner };
  }

  legal(seat: Seat): string[] {
    return legalMoves(this.#state, partyOf(seat)).map(({ text }) => text);
  }

  observe(seat: Seat): object {
    const { game, snapshot } = this.#state;
    return structuredClone(game.observe(snapshot, Number.isInteger(seat) ? seat : 'nobody'));
  }

  play(seat: Seat, move: unknown): Outcome {
    const played = play(this.#state, partyOf(seat), String(move));
    if (played.ok) {
      this.#state = played.value;
      return { ok: true };
    }
    const message = sentenceOf(played.problem, this.#state.game);
    return { ok: false, problem: { type: played.problem.type, message } };
  }

  clone(): OpenMatch {
    return new OpenMatch(this.#state, this.#details);
  }

  toSave(): Save {
    return JSON.parse(JSON.stringify({ ...toSave(this.#state), ...this.#details }));
  }
}

function open(input: unknown): OpenMatch {
  const save =
    typeof input === 'string' ? parseSave(input, randomSeed()) : readSave(input, randomSeed());
  if (!save.ok) throw new Error(sentenceOf(save.problem));
  const { game: id } = save.value;
  const game = GAMES.find((known) => known.id === id);
  if (!game) {
    throw new Error(sentenceOf({ type: 'unknownGame', game: id, known: Object.keys(WORDS) }));
  }
  const match = replay(game, save.value);
  if (!match.ok) throw new Error(sentenceOf(match.problem, game));
  // No clock runs here, so the date of the latest move could not be kept true.
  return new OpenMatch(match.value, { ...detailsOf(save.value), date: undefined });
}

/** Deals a new game, from a random seed unless one is given. Bad input throws with its cause. */
export function createMatch<Id extends GameId>(
  game: Game<Id>,
  options: { readonly seed?: string; readonly setup: Setup<Id> },
): Match<Id>;
export function createMatch(game?: Game, options?: { seed?: unknown; setup?: unknown }): object {
  if (!game?.machine)
    throw new Error('The game must be kartentreppe, blackjack or chess, as imported.');
  return open({ format: FORMAT, game: game.id, seed: options?.seed, setup: options?.setup });
}

/** Replays a save, given as an object or as its JSON. Bad input throws with its cause. */
export function resume<Id extends GameId>(
  save: Partial<Omit<Save, 'game' | 'format'>> & { readonly game: Id; readonly format: number },
): Match<Id>;
export function resume(save: unknown): AnyMatch;
export function resume(save: unknown): object {
  return open(save);
}

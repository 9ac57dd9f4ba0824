import { assertGame } from '../../machines/core/assertGame.ts';
import type { Game } from '../../machines/core/game.ts';
import { resume as replay } from '../../machines/core/resume.ts';
import { detailsOf, FORMAT, parseSave, readSave, type Save } from '../../machines/core/save.ts';
import type { Seat, Standing } from '../../machines/core/types.ts';
import { OpenMatch, sentenceOf, type Outcome } from '../catalog/OpenMatch.ts';
import { randomSeed } from '../catalog/seed.ts';
import type { GameId, Named, Observation, Setup, TypesBy } from './games.ts';
import * as ours from './ours.ts';

/** The default export of a bot module. */
export type Bot<Id extends Named = GameId> = (turn: {
  readonly game: TypesBy<Id>['id'];
  readonly seat: Seat;
  readonly seen: Observation<Id>;
  readonly legal: readonly string[];
  /** The entries that its seat has been sent. */
  readonly log: readonly TypesBy<Id>['entry'][];
  /** For this decision's random numbers. */
  readonly seed: string;
  readonly timeLeftMs: number;
  /** A match that agrees with what the seat knows. Each call draws the rest anew. */
  readonly sample: () => Match<Id>;
}) => string | Promise<string>;

/** A game being played. Whatever it hands out is a copy. */
export interface Match<Id extends Named> {
  readonly game: TypesBy<Id>['id'];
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
  toSave(): Save<Setup<Id>> & { readonly game: TypesBy<Id>['id'] };
}

/** Its `game` tells which. */
export type AnyMatch = { [Id in GameId]: Match<Id> }[GameId];

function open(input: unknown, games: readonly Game[]): OpenMatch {
  const save =
    typeof input === 'string' ? parseSave(input, randomSeed) : readSave(input, randomSeed);
  if (!save.ok) throw new Error(sentenceOf(save.problem));
  const { game: id } = save.value;
  const game = games.find((known) => known.id === id);
  if (!game) {
    throw new Error(
      sentenceOf({ type: 'unknownGame', game: id, known: games.map((known) => known.id) }),
    );
  }
  const match = replay(game, save.value);
  if (!match.ok) throw new Error(sentenceOf(match.problem, game));
  // No clock runs here, so the date of the latest move could not be kept true.
  return new OpenMatch(match.value, { ...detailsOf(save.value), date: undefined });
}

/** Deals a new game, from a random seed unless one is given. Bad input throws with its cause. */
export function createMatch<Which extends Game>(
  game: Which,
  options: { readonly seed?: string; readonly setup: NoInfer<Setup<Which>> },
): Match<Which>;
export function createMatch(game: unknown, options?: { seed?: unknown; setup?: unknown }): object {
  assertGame(game);
  return open({ format: FORMAT, game: game.id, seed: options?.seed, setup: options?.setup }, [
    game,
  ]);
}

/** Replays a save, given as an object or as its JSON. Bad input throws with its cause. */
export function resume<Which extends Game>(save: unknown, game: Which): Match<Which>;
export function resume<Id extends GameId>(
  save: Partial<Omit<Save, 'game' | 'format'>> & { readonly game: Id; readonly format: number },
): Match<Id>;
export function resume(save: unknown): AnyMatch;
export function resume(save: unknown, game?: unknown): object {
  // As the callback of `saves.map(resume)` it is given an index.
  if (game === undefined || typeof game === 'number') return open(save, Object.values(ours));
  assertGame(game);
  return open(save, [game]);
}

import type { Game } from '../../../machines/core/game.ts';
import type { Language } from '../../../machines/core/language.ts';
import { microstepsTo, type Match } from '../../../machines/core/match.ts';
import { awaitedOf, seenBy } from '../../../machines/core/moment.ts';
import { messageOf, required } from '../../../machines/core/result.ts';
import { runningScores, standingOf } from '../../../machines/core/standing.ts';
import type { Standing } from '../../../machines/core/types.ts';
import type { GameWords } from '../../../machines/core/words.ts';
import { wordsOf } from '../../text/game-words.ts';

// Where a fault's save ends, any of a game's own functions may throw. The screen must still render.

function attempt<Value>(call: () => Value, otherwise: (error: unknown) => Value): Value {
  try {
    return call();
  } catch (error) {
    return otherwise(error);
  }
}

/** Stands in for an observation that the game could not give. */
export class Unobserved {
  readonly error: unknown;

  constructor(error: unknown) {
    this.error = error;
  }
}

function tolerantWords(game: Game, language: Language): GameWords {
  const words = wordsOf(game, language);
  return { ...words, entry: (entry, names) => attempt(() => words.entry(entry, names), messageOf) };
}

function hasScoresAtEachStep(match: Match): boolean {
  const hasScores = ({ snapshot }: Pick<Match, 'snapshot'>): boolean =>
    runningScores({ ...match, snapshot }) !== undefined;
  return attempt(
    () => microstepsTo(match).every(hasScores),
    () => false,
  );
}

/** The same positions, with a game whose functions never throw. */
export function tolerant(line: readonly Match[]): Match[] {
  const last = required(line.at(-1), 'a match');
  const { game, setup } = last;
  const answering: Game = {
    ...game,
    words: { en: tolerantWords(game, 'en'), de: tolerantWords(game, 'de') },
    standing: hasScoresAtEachStep(last) ? game.standing?.bind(game) : undefined,
    awaited: (snapshot) =>
      attempt(
        () => awaitedOf({ game, snapshot, setup }),
        () => [],
      ),
    observe: (snapshot, viewer) =>
      attempt(
        () => seenBy({ game, snapshot }, viewer),
        (error) => new Unobserved(error),
      ),
  };
  return line.map((match) => ({ ...match, game: answering }));
}

export function standingIfAny(match: Match): Standing | null {
  return attempt<Standing | null>(
    () => standingOf(match),
    () => null,
  );
}

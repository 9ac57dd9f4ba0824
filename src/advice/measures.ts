import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { sharesOfWin, type Measure, type MeasureWords } from '../../machines/core/measure.ts';
import { verdictWords } from './messages.ts';

const WINS: Measure = { results: ({ standing }) => sharesOfWin(standing), isShare: true };
const POINTS: Measure = { results: ({ standing }) => standing.scores };

/** A player alone has nobody to beat, so it is the score that counts. */
export function measureOf(game: Game, seats: number): Measure {
  return game.measure ?? (seats > 1 ? WINS : POINTS);
}

export function measureWords(game: Game, seats: number, language: Language): MeasureWords {
  const { isShare, words: own } = measureOf(game, seats);
  const { wins, points } = verdictWords[language];
  return { ...(isShare ? wins(seats) : points), ...(own?.[language] ?? own?.en ?? own?.de) };
}

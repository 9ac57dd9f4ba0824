import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { sharesOfWin, type Measure, type MeasureWords } from '../../machines/core/measure.ts';
import { verdictWords } from './messages.ts';

type WholeMeasure = Measure & Required<Pick<Measure, 'results'>>;

const WINS: WholeMeasure = { results: ({ standing }) => sharesOfWin(standing), isShare: true };
const POINTS: WholeMeasure = { results: ({ standing }) => standing.scores };

/** A player alone has nobody to beat, so it is the score that counts. */
export function measureOf({ measure }: Game, seats: number): WholeMeasure {
  const usual = seats > 1 && !measure?.results ? WINS : POINTS;
  return { ...usual, ...measure };
}

/** Whether the advisor's values are chances of winning. */
export function valuesAreChances(game: Game, seats: number): boolean {
  const { isShare = false, marks } = measureOf(game, seats);
  return isShare && !marks;
}

export function measureWords(game: Game, seats: number, language: Language): MeasureWords {
  const { isShare, words: own } = measureOf(game, seats);
  const { wins, points } = verdictWords[language];
  const { heading, result } = isShare ? wins(seats) : points;
  const ofReview = valuesAreChances(game, seats) ? wins(seats) : points;
  return { ...ofReview, heading, result, ...(own?.[language] ?? own?.en ?? own?.de) };
}

import { isAdvised } from '../../machines/core/advisor.ts';
import type { Mark } from '../../machines/core/format.ts';
import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import type { Match } from '../../machines/core/match.ts';
import { wholeTable } from '../../machines/core/moves.ts';
import { readMove } from '../../machines/core/readMove.ts';
import { required } from '../../machines/core/result.ts';
import { formats } from '../text/format.ts';
import { wordsOf } from '../text/game-words.ts';
import { markedFrom, type Judgement, type Stop } from './judging.ts';
import { measureWords, valuesAreChances } from './measures.ts';
import { verdictWords } from './messages.ts';

// A review's judgements in words.

export interface Judged {
  readonly game: Game;
  readonly stops: readonly Stop[];
  readonly judgements: readonly Judgement[];
  readonly names: readonly string[];
  readonly language: Language;
}

export function matchAt({ stops }: Pick<Judged, 'stops'>, index: number): Match {
  return required(stops[index], 'a stop').match;
}

/** Needs the seat, since several may be deciding at one stop. */
export function nameAt(
  judged: Judged,
  { index, seat }: Pick<Judgement, 'index' | 'seat'>,
  text: string,
): string {
  const { game, language } = judged;
  const match = matchAt(judged, index);
  const move = readMove(match, { ...wholeTable(match), seats: [seat] }, text);
  return move.ok ? wordsOf(game, language).move(move.value) : text;
}

/** Such as "Move 12" or "Round 3". */
export function whenAt(judged: Judged, index: number): string {
  const { game, language } = judged;
  const seen = game.observe(matchAt(judged, index).snapshot, 'nobody');
  return wordsOf(game, language).when(seen, index);
}

/** In the terms of the game's measure. */
export function lossOf(
  judged: Pick<Judged, 'game' | 'stops'>,
  { index, seat, cost }: Judgement,
): number {
  const { game } = judged;
  const stake = game.measure?.stakeOf?.(game.observe(matchAt(judged, index).snapshot, seat));
  return (stake ?? 1) * (cost ?? 0);
}

export function costOf(judged: Judged, judgement: Judgement): string {
  const { game, names, language } = judged;
  return measureWords(game, names.length, language).cost(lossOf(judged, judgement));
}

/** What a marked move cost, and what was better. */
export function faultOf(judged: Judged, judgement: Judgement): string {
  const better = nameAt(judged, judgement, judgement.advice.move);
  return `${costOf(judged, judgement)} ${verdictWords[judged.language].better(better)}`;
}

/** Such as "5% or more". */
export function meaningOf({ game, names, language }: Judged, mark: Mark): string {
  const isShare = valuesAreChances(game, names.length) || game.measure?.stakeOf;
  const { percent, rounded } = formats[language];
  const format = isShare ? percent : rounded;
  return verdictWords[language].orMore(format(markedFrom(game)[mark]));
}

/** What there is to say about a game in which no move is marked. */
export function unmarkedOf({ game, language }: Judged): string {
  return verdictWords[language][isAdvised(game) ? 'flawless' : 'unjudged'];
}

import type { Mark } from '../../../machines/core/files.ts';
import type { Match } from '../../../machines/core/match.ts';
import { present } from '../../../machines/core/result.ts';
import { formats } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { Kit } from '../kit.ts';
import { MARKED_FROM, type Judgement, type Stop } from './judging.ts';
import { verdictWords } from './messages.ts';

// A review's judgements in words.

export interface Judged {
  readonly kit: Kit;
  readonly stops: readonly Stop[];
  readonly judgements: readonly Judgement[];
  readonly names: readonly string[];
  readonly language: Language;
}

export function matchAt({ stops }: Pick<Judged, 'stops'>, index: number): Match {
  return present(stops[index], 'a stop').match;
}

export function nameAt(judged: Judged, index: number, text: string): string {
  const { kit, language } = judged;
  const move = kit.game.parseMove(text, matchAt(judged, index).snapshot);
  return move.ok ? kit.words[language].move(move.value) : text;
}

/** Such as "Move 12" or "Round 3". */
export function whenAt(judged: Judged, index: number): string {
  const { kit, language } = judged;
  const seen = kit.game.observe(matchAt(judged, index).snapshot, 'nobody');
  return kit.words[language].when(seen, index);
}

/** In the game's own terms: chances, or chips. */
export function lossOf(
  judged: Pick<Judged, 'kit' | 'stops'>,
  { index, seat, cost }: Judgement,
): number {
  const { kit } = judged;
  const stake = kit.stakeOf?.(kit.game.observe(matchAt(judged, index).snapshot, seat));
  return (stake ?? 1) * (cost ?? 0);
}

export function costOf(judged: Judged, judgement: Judgement): string {
  const { kit, language } = judged;
  const { percent, rounded } = formats[language];
  const { costsChances, costsChips } = verdictWords[language];
  const loss = lossOf(judged, judgement);
  return kit.stakeOf ? costsChips(rounded(loss)) : costsChances(percent(loss));
}

/** What a marked move cost, and what was better. */
export function faultOf(judged: Judged, judgement: Judgement): string {
  const better = nameAt(judged, judgement.index, judgement.advice.move);
  return `${costOf(judged, judgement)} ${verdictWords[judged.language].better(better)}`;
}

/** Such as "5% or more". */
export function meaningOf({ kit: { contest }, language }: Judged, mark: Mark): string {
  const least = formats[language].percent(MARKED_FROM[contest][mark]);
  return verdictWords[language].orMore(least);
}

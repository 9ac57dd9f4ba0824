import type { Mark, Remarks } from '../../../machines/core/files.ts';
import type { Match } from '../../../machines/core/match.ts';
import { present } from '../../../machines/core/result.ts';
import type { Kit } from '../../games/kit.ts';
import { formats } from '../../text/format.ts';
import { LANGUAGES, type Language } from '../../text/language.ts';
import type { Judgement, Stop } from './judging.ts';
import { replayWords } from './messages.ts';

/** What every part of the screen is given. */
export interface Review {
  readonly kit: Kit;
  readonly stops: readonly Stop[];
  readonly judgements: readonly Judgement[];
  readonly names: readonly string[];
  readonly language: Language;
  readonly index: number;
  readonly onShow: (index: number) => void;
}

export function matchAt({ stops }: Pick<Review, 'stops'>, index: number): Match {
  return present(stops[index], 'a stop').match;
}

export function nameAt(review: Review, index: number, text: string): string {
  const { kit, language } = review;
  const move = kit.game.parseMove(text, matchAt(review, index).snapshot);
  return move.ok ? kit.words[language].move(move.value) : text;
}

/** In the game's own terms: chances, or chips. */
export function costOf(review: Review, { index, seat, cost }: Judgement): string {
  const { kit, language } = review;
  const { percent, rounded } = formats[language];
  const stake = kit.stakeOf?.(kit.game.observe(matchAt(review, index).snapshot, seat));
  const words = replayWords[language];
  return stake === undefined
    ? words.costsChances(percent(cost ?? 0))
    : words.costsChips(rounded(stake * (cost ?? 0)));
}

const MARKS: readonly Mark[] = ['inaccuracy', 'mistake', 'blunder'];

/** A remark begins with its mark and the name of its cost, whatever the figure. */
function markIn(comment: string): Mark | undefined {
  return MARKS.find((mark) =>
    LANGUAGES.some((language) => {
      const { marks, costsChances } = replayWords[language];
      return comment.startsWith(`${marks[mark]}. ${costsChances('').slice(0, -1)}`);
    }),
  );
}

export function remarksOf(review: Review): Remarks {
  const words = replayWords[review.language];
  const remarks = review.judgements.flatMap((judgement) => {
    const { index, mark, advice } = judgement;
    if (!mark) return [];
    const text = `${words.marks[mark]}. ${costOf(review, judgement)} ${words.better(nameAt(review, index, advice.move))}`;
    return {
      before: matchAt(review, index).snapshot,
      mark,
      text,
      better: advice.lines?.[0]?.moves ?? [advice.move],
    };
  });
  return { remarks, markIn };
}

import type { Mark, Remarks } from '../../../machines/core/format.ts';
import { LANGUAGES } from '../../../machines/core/language.ts';
import { MARKS } from '../../advice/judging.ts';
import { verdictWords } from '../../advice/messages.ts';
import { faultOf, matchAt, type Judged } from '../../advice/verdicts.ts';
import type { MistakeSearch } from './mistakes.ts';

/** What every part of the screen is given. */
export interface Review extends Judged, MistakeSearch {
  readonly index: number;
  readonly onShow: (index: number) => void;
}

/** The figure and the move of a remark, which are all that differs from one to the next. */
const REMARK_PARTS = /−(?<share>\d+)\s?%\. \S+ (?<move>[^.]+)\.$/;

const PERCENT = 100;

const plainSpaces = (text: string): string => text.replaceAll(/\s/g, ' ');

/** A remark that somebody has edited counts as their own comment. */
function markIn(comment: string, seats: number): Mark | undefined {
  const { share = '', move = '' } = REMARK_PARTS.exec(comment)?.groups ?? {};
  return MARKS.find((mark) =>
    LANGUAGES.some((language) => {
      const { marks, wins, better } = verdictWords[language];
      const cost = wins(seats).cost(Number(share) / PERCENT);
      // A file keeps no non-breaking space.
      return plainSpaces(comment) === plainSpaces(`${marks[mark]}. ${cost} ${better(move)}`);
    }),
  );
}

export function remarksOf(review: Review): Remarks {
  const { marks } = verdictWords[review.language];
  const remarks = review.judgements.flatMap((judgement) => {
    const { index, mark, advice } = judgement;
    if (!mark) return [];
    return {
      before: matchAt(review, index).snapshot,
      mark,
      text: `${marks[mark]}. ${faultOf(review, judgement)}`,
      better: advice.lines?.[0]?.moves ?? [advice.move],
    };
  });
  return { remarks, markIn: (comment) => markIn(comment, review.names.length) };
}

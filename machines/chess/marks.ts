// Where a move ends and the signs that judge it begin. `pgn` knows what they mean.

/** They say nothing that the move itself does not. */
export const CHECK_SIGNS = '+#†‡';
/** A pattern for one character of a mark: any symbol or dash but a figurine, and some punctuation. */
export const MARK_CHARACTER = String.raw`(?:(?![♔-♟\uFFFD])[\p{Sm}\p{So}\p{Pd}!?#/†‡‼⁇⁈⁉‽！？＃Δʘ\uFE0E\uFE0F])`;
/** `N` is a novelty wherever it cannot be the piece of a promotion. */
const NOVELTY = '(?<=[!?‼⁇⁈⁉]|[a-h][2-7])T?N';
const MARKS_AT_END = new RegExp(
  `(?<!${MARK_CHARACTER})${MARK_CHARACTER}*(?:${NOVELTY}${MARK_CHARACTER}*)?$`,
  'u',
);
const ONLY_CHECKS = new RegExp(`^[${CHECK_SIGNS}]*$`);

/** Parts a word such as `Nf3‼±`. A check sign with no mark beside it stays with its move. */
export function splitMarks(word: string): { readonly move: string; readonly marks: string } {
  const start = word.search(MARKS_AT_END);
  const marks = word.slice(start);
  if (start === -1 || ONLY_CHECKS.test(marks)) return { move: word, marks: '' };
  return { move: word.slice(0, start), marks };
}

import { signOf } from '../../../../machines/chess/pgn/tree.ts';

/** Without what programs leave for each other, such as `[%clk 0:03:00]`. */
export function readableComment(comment: string): string {
  return comment.replaceAll(/\[%[^\]]*\]/g, '').trim();
}

/** All that a PGN has after a move: comments, marks and variations. */
export function readableNote(note: string): string {
  return note
    .replaceAll(/\{([^}]*)\}?|\$(\d+)/g, (_, comment?: string, nag?: string) =>
      comment === undefined ? signOf(Number(nag)) : readableComment(comment),
    )
    .trim();
}

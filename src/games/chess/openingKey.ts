/** An opening is looked up by the pieces and the side to move. */
export function openingKey(fen: string): string {
  return fen.split(' ', 2).join(' ');
}

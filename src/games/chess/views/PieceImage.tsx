import type { ComponentProps, ReactNode } from 'react';
import { LETTERS, type Piece } from '../../../../machines/chess/pieces.ts';

/** Says nothing to a screen reader. Its square or its button does. */
export function PieceImage({
  piece,
  ...rest
}: { readonly piece: Piece } & ComponentProps<'img'>): ReactNode {
  const name = `${piece.side.charAt(0)}${LETTERS.en[piece.role].toLowerCase()}`;
  return (
    <img src={`${import.meta.env.BASE_URL}pieces/${name}.svg`} alt="" draggable={false} {...rest} />
  );
}

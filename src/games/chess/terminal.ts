import type { Paint, Scene, Terminal } from 'spieltisch/core';
import { boardOf } from '../../../machines/chess/fen.ts';
import { balance } from '../../../machines/chess/material.ts';
import { pieceWords } from '../../../machines/chess/messages/pieces.ts';
import {
  FIGURINES,
  FILES,
  RANKS,
  SIDES,
  isDark,
  type Piece,
  type Side,
  type Square,
} from '../../../machines/chess/pieces.ts';
import type { Chess } from '../../../machines/chess/types.ts';
import { boardWords } from './messages/board.ts';

/** Black on 256-colour backgrounds, so that the pieces read the same in any terminal theme. */
const INKS = { light: '38;5;16;48;5;223', dark: '38;5;16;48;5;180', moved: '38;5;16;48;5;186' };

function drawSquare(
  square: Square,
  piece: Piece | undefined,
  hasMoved: boolean,
  paint: Paint,
): string {
  const figurine = piece && FIGURINES[piece.side][piece.role];
  const plain = ` ${figurine ?? ' '} `;
  const shade = isDark(square) ? INKS.dark : INKS.light;
  const painted = paint(hasMoved ? INKS.moved : shade, plain);
  // Without colour, the dark squares are hatched.
  return painted === plain && isDark(square) ? `░${figurine ?? '░'}░` : painted;
}

function playerLine(side: Side, { seen, names, language }: Scene<Chess>): string {
  const taken = seen.captured.filter((piece) => piece.side !== side);
  const lead = balance(boardOf(seen.fen)) * (side === 'white' ? 1 : -1);
  const parts = [
    `${pieceWords[language].sides[side]}: ${names[SIDES.indexOf(side)]}`,
    taken.map((piece) => FIGURINES[piece.side][piece.role]).join(''),
    lead > 0 && `+${lead}`,
  ];
  return `  ${parts.filter(Boolean).join('  ')}`;
}

function draw(scene: Scene<Chess>): string[] {
  const { seen, viewer, isOver, language, paint } = scene;
  const board = boardOf(seen.fen);
  const [near, far] = viewer === 1 ? (['black', 'white'] as const) : SIDES;
  const files = near === 'white' ? FILES : FILES.toReversed();
  const ranks = near === 'white' ? RANKS.toReversed() : RANKS;
  const rule = (left: string, joint: string, right: string): string =>
    `  ${left}${files.map(() => '───').join(joint)}${right}`;

  const rows = ranks.flatMap((rank, index) => {
    const cells = files.map((file) => {
      const square: Square = `${file}${rank}`;
      const hasMoved = square === seen.lastMove?.from || square === seen.lastMove?.to;
      return drawSquare(square, board.get(square), hasMoved, paint);
    });
    return [
      index === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤'),
      `${rank} │${cells.join('│')}│`,
    ];
  });
  const { prompts } = boardWords[language];
  const ownPrompt = seen.check ? prompts.check : prompts.move;
  const isOthersTurn = viewer === 1 - SIDES.indexOf(seen.turn);
  const prompt = (isOthersTurn ? prompts.sideToMove : ownPrompt)(
    pieceWords[language].sides[seen.turn],
  );
  return [
    playerLine(far, scene),
    ...rows,
    rule('└', '┴', '┘'),
    `    ${files.join('   ')}`,
    playerLine(near, scene),
    ...(seen.ending || isOver ? [] : ['', prompt]),
  ];
}

export default {
  draw,
  drawTerms: ({ fen }) => (fen === undefined ? [] : [`FEN: ${fen}`]),
} satisfies Terminal<Chess>;

import { defineViews, type Sound } from 'spieltisch/react';
import { game } from '../../../../machines/chess/game.ts';
import type { Entry } from '../../../../machines/chess/log.ts';
import { Board } from './Board.tsx';
import { predict } from './predict.ts';
import { SetUpPosition } from './SetUpPosition.tsx';
import { highlight, story } from './story.tsx';

function sound(entry: Entry | undefined): Sound | null {
  if (entry?.type === 'moved') return entry.move.captured ? 'strike' : 'knock';
  if (entry?.type === 'tookBack') return 'knock';
  return entry?.type === 'ended' ? 'end' : null;
}

export default defineViews(game, {
  Board,
  takesCutLog: true,
  TermsPicture: SetUpPosition,
  predict,
  sound,
  story,
  highlight,
});

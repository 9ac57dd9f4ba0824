import { loadPart } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import type { Sight } from '../../machines/host/protocol.ts';
import { loadGame } from '../catalog/list.ts';
import { draw } from '../defaults/terminal.ts';
import { namesOf, verdictOf } from '../text/names.ts';
import { paint } from './output.ts';

const BOLD = '1';

/** The table in a frame, with the verdict once there is one. */
export async function pictureOf(
  { update, frame: { seen, viewer } }: Sight,
  language: Language,
): Promise<string[]> {
  const game = await loadGame(update.game);
  const view = (await loadPart(game.terminal)) ?? { draw };
  const names = namesOf(update.players, language);
  const lines = ['', ...view.draw({ seen, names, viewer, language, paint }), ''];
  const { standing } = update;
  return standing ? [...lines, paint(BOLD, verdictOf(standing, names, language))] : lines;
}

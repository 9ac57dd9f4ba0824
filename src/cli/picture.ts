import type { Sight } from '../../machines/host/protocol.ts';
import { moduleOf } from '../games/list.ts';
import type { TerminalView } from '../games/terminal.ts';
import type { Language } from '../text/language.ts';
import { namesOf, verdictOf } from '../text/names.ts';
import { paint } from './output.ts';

const BOLD = '1';

const views = import.meta.glob<TerminalView>('../games/*/terminal.ts', { import: 'terminal' });

export function viewOf(game: string): Promise<TerminalView> {
  return moduleOf(views, game)();
}

/** The table in a frame, with the verdict once there is one. */
export async function pictureOf(
  { update, frame: { seen, viewer } }: Sight,
  language: Language,
): Promise<string[]> {
  const view = await viewOf(update.game);
  const names = namesOf(update.players, language);
  const lines = ['', ...view.draw({ seen, names, viewer, language, paint }), ''];
  const { standing } = update;
  return standing ? [...lines, paint(BOLD, verdictOf(standing, names, language))] : lines;
}

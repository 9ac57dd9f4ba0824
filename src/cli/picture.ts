import { hasTag, type Viewer } from '../../machines/core/game.ts';
import { moduleOf } from '../games/list.ts';
import type { Opened } from '../games/open.ts';
import type { TerminalView } from '../games/terminal.ts';
import type { Language } from '../text/language.ts';
import { namesOf, verdictOf } from '../text/names.ts';
import { paint } from './output.ts';

const BOLD = '1';

const views = import.meta.glob<TerminalView>('../games/*/terminal.ts', { import: 'terminal' });

/** The table as `viewer` sees it, with the verdict once there is one. */
export async function pictureOf(
  { match }: Opened,
  viewer: Viewer,
  language: Language,
): Promise<string[]> {
  const { game, snapshot, setup } = match;
  const view = await moduleOf(views, game.id)();
  const names = namesOf(setup.players, language);
  const lines = view.draw({ seen: game.observe(snapshot, viewer), names, viewer, language, paint });
  if (!hasTag(snapshot, 'over')) return ['', ...lines, ''];
  return ['', ...lines, '', paint(BOLD, verdictOf(game.standing(snapshot), names, language))];
}

import { loadPart, type Game } from '../../../machines/core/game.ts';
import type { Standing } from '../../../machines/core/types.ts';
import type { Sight } from '../../../machines/host/protocol.ts';
import { loadGame } from '../../catalog/list.ts';
import { draw } from '../../defaults/terminal.ts';
import { formats } from '../../text/format.ts';
import { namesOf } from '../../text/names.ts';
import { inOrderOfRank, verdictOf } from '../../text/verdict.ts';
import { BOLD, paint } from '../io/output.ts';
import { language } from '../messages/language.ts';

/** The verdict, and each player's place and score. */
export function resultOf(game: Game, standing: Standing, names: readonly string[]): string[] {
  const { scores, ranks } = standing;
  const places = (game.showsResult ? [] : inOrderOfRank(standing)).map((seat) => {
    const place = names.length > 1 ? `${ranks[seat]}. ` : '';
    return `  ${place}${names[seat]}: ${formats[language].number(scores[seat] ?? 0)}`;
  });
  return [paint(BOLD, verdictOf(standing, names, language)), ...places];
}

/** The table in a frame, with the verdict once there is one. */
export async function pictureOf({ update, frame: { seen, viewer } }: Sight): Promise<string[]> {
  const game = await loadGame(update.game);
  const view = (await loadPart(game.terminal)) ?? { draw };
  const names = namesOf(update.players, language);
  const { standing } = update;
  const scene = {
    seen,
    names,
    viewer,
    isOver: standing !== null,
    language,
    paint,
    legal: update.legal,
  };
  const lines = ['', ...view.draw(scene), ''];
  return standing ? [...lines, ...resultOf(game, standing, names)] : lines;
}

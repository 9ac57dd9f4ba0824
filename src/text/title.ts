import type { Game } from '../../machines/core/game.ts';
import { textIn, type Language } from '../../machines/core/language.ts';

export function titleIn({ id, title }: Pick<Game, 'id' | 'title'>, language: Language): string {
  const fromId = id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
  return textIn(title ?? fromId, language);
}

import type { Translated } from '../text/language.ts';
import { moduleOf } from './list.ts';

export interface Title {
  readonly name: string;
  readonly tagline: string;
}

const titles = import.meta.glob<Translated<Title>>('./*/messages/title.ts', {
  import: 'title',
  eager: true,
});

/** The one text of a game that is there before the game has loaded. */
export function titleOf(id: string): Translated<Title> {
  return moduleOf(titles, id);
}

import type { Language } from '../../machines/core/language.ts';
import type { Proposal } from '../../machines/room/room.ts';
import { titleOf } from '../catalog/list.ts';
import { questionWords } from '../text/messages/online.ts';
import { shortNamesOf } from '../text/names.ts';
import { printable } from '../text/printable.ts';
import type { Status } from './protocol.ts';

export interface OpenQuestion {
  readonly what: Proposal;
  /** The short name of whoever asks. */
  readonly by: string;
  /** A move, or the id of the next game. */
  readonly about: string;
}

export function questionIn(
  { proposal, people }: Status,
  language: Language,
): OpenQuestion | undefined {
  if (!proposal) return undefined;
  const { what, by, seats, move, game } = proposal;
  const asker = by ?? people.findIndex(({ seat }) => seat === seats[0]);
  return { what, by: shortNamesOf(people, language)[asker] ?? '', about: game ?? move ?? '' };
}

export function wordQuestion({ what, by, about }: OpenQuestion, language: Language): string {
  const subject = what === 'next' ? titleOf(about, language) : printable(about);
  return questionWords[language][what](by, subject);
}

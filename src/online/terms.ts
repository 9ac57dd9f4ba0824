import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { nameLevel } from '../text/game-words.ts';
import { tableWords } from '../text/messages/online.ts';
import { shortNamesOf } from '../text/names.ts';
import { isMember, type Status } from './protocol.ts';

/** Somebody who has yet to join gets the first open seat. */
export function namesInTerms(status: Status, language: Language): string[] {
  const words = tableWords[language];
  const { players } = status;
  const offered = isMember(status) ? undefined : players.indexOf(null);
  const names = players.map((name, seat) => ({
    name: name ?? (seat === offered ? words.you : words.guest),
  }));
  return shortNamesOf(names, language);
}

/** The terms that a table has in any game. */
export function tableTerms(game: Game, { computers, hints }: Status, language: Language): string[] {
  const words = tableWords[language];
  const opponents = computers.flatMap((level) =>
    level === null ? [] : words.computer(nameLevel(game, level, language)),
  );
  return [...new Set(opponents), hints ? words.hintsOn : words.hintsOff];
}

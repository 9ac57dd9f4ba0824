import { isSlow } from '../../machines/core/clock.ts';
import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import type { Terms } from '../../machines/room/room.ts';
import { formatWait } from '../text/clock.ts';
import { nameLevel } from '../text/game-words.ts';
import { tableWords } from '../text/messages/online.ts';
import { shortNamesOf } from '../text/names.ts';
import { termsOf } from '../text/terms.ts';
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

type TableTerms = Pick<Status, 'computers' | 'hints' | 'waitSeconds'>;

/** The terms that a table has in any game. */
export function tableTerms(game: Game, table: TableTerms, language: Language): string[] {
  const { computers, hints, waitSeconds } = table;
  const words = tableWords[language];
  const opponents = computers.flatMap((level) =>
    level === null ? [] : words.computer(nameLevel(game, level, language)),
  );
  const wait = waitSeconds === undefined ? [] : [words.waits(formatWait(waitSeconds))];
  return [...new Set(opponents), hints ? words.hintsOn : words.hintsOff, ...wait];
}

/** All the terms of a proposed game. */
export function proposedTerms(game: Game, terms: Terms, language: Language): string[] {
  const { setup, hints } = terms;
  const computers = setup.players.map(({ bot }) => bot ?? null);
  const waitSeconds = isSlow(setup.clock) ? undefined : terms.waitSeconds;
  return [
    ...termsOf(game, setup, shortNamesOf(setup.players, language), language),
    ...tableTerms(game, { computers, hints, waitSeconds }, language),
  ];
}

export function termsIn({ proposal }: Status): Terms | undefined {
  const { game, setup, hints = false, waitSeconds } = proposal ?? {};
  return game !== undefined && setup ? { game, setup, hints, waitSeconds } : undefined;
}

import type { Language } from '../../../machines/core/language.ts';
import { awaitedOf, isOver } from '../../../machines/core/moment.ts';
import { isComputer } from '../../../machines/core/moves.ts';
import { standingOf } from '../../../machines/core/standing.ts';
import { nextGameOf, seatsOf, subjectOf, yetToAnswer } from '../../../machines/room/room.ts';
import { titleOf } from '../../catalog/list.ts';
import { wordQuestion } from '../../online/question.ts';
import { formats } from '../../text/format.ts';
import { tableWords } from '../../text/messages/online.ts';
import { namesOf, shortNamesOf } from '../../text/names.ts';
import { verdictOf } from '../../text/verdict.ts';
import { latestVersion, type TableState } from '../table/state.ts';
import { askedKeys } from '../table/status.ts';

// What a player who is not looking may want to hear. A spectator could see all of it.

export interface News {
  /** The same for as long as the same thing is waited for. */
  readonly id: string;
  text(language: Language): string;
}

function question(state: TableState, key: string): News | undefined {
  const { room, evening } = state;
  const { context } = room;
  if (!yetToAnswer(context, askedKeys(state)).includes(key)) return undefined;
  const what = room.matches('over') ? nextGameOf(context) : subjectOf(context);
  const asker = evening.people.findIndex((person) => person.key === context.agreed[0]);
  const about = context.terms?.game ?? context.move?.shown ?? '';
  return {
    id: `question ${context.question}`,
    text(language) {
      const by = shortNamesOf(evening.people, language)[asker] ?? '';
      return wordQuestion({ what, by, about }, language);
    },
  };
}

function turnOrResult(state: TableState, key: string): News | undefined {
  const { match, room } = state;
  const seats = seatsOf(room.context, key);
  if (!match || seats.length === 0) return undefined;
  if (isOver(match)) {
    const text = (language: Language): string =>
      verdictOf(standingOf(match), namesOf(match.setup.players, language), language);
    return { id: 'result', text };
  }
  if (!awaitedOf(match).some((seat) => seats.includes(seat) && !isComputer(match, seat)))
    return undefined;
  return {
    id: `turn ${latestVersion(state, seats, 'any')}`,
    text: (language) => tableWords[language].yourTurn,
  };
}

/** The most pressing first. */
export function newsFor(state: TableState, key: string): News[] {
  return [question(state, key), turnOrResult(state, key)].filter((news) => news !== undefined);
}

/** Tells one table from another: the game, and who else is there. */
export function headingFor({ game, evening }: TableState, key: string, language: Language): string {
  const others = evening.people.filter((person) => person.key !== null && person.key !== key);
  const title = titleOf(game.id, language);
  if (others.length === 0) return title;
  return tableWords[language].gameWith(title, formats[language].list(namesOf(others, language)));
}

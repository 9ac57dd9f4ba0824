import { SECOND_MS } from '../../../machines/core/units.ts';
import { titleOf } from '../../catalog/list.ts';
import { limitIn } from '../../online/logic.ts';
import type { Connection, ConnectionSnapshot } from '../../online/machine.ts';
import { isMember, ownAnswer, type Status } from '../../online/protocol.ts';
import { questionIn, wordQuestion } from '../../online/question.ts';
import { formats } from '../../text/format.ts';
import { serverWords, tableWords } from '../../text/messages/online.ts';
import { printable } from '../../text/printable.ts';
import { print } from '../io/output.ts';
import { joinWords as words } from '../messages/join.ts';
import { language } from '../messages/language.ts';
import { proposalAt } from './invitation.ts';

/** The state of a table, apart from its game. */
function sentencesAbout(status: Status): string[] {
  const { players, seats, deadline, absence, over } = status;
  const nameOf = (seat: number): string => printable(players[seat] ?? '');
  const { list } = formats[language];
  if (status.waiting) {
    const names = players.flatMap((name, seat) => (name === null ? [] : nameOf(seat)));
    return [words.waiting(list(names), players.length - names.length)];
  }
  const question = questionIn(status, language);
  const isSlow = deadline?.seats.some((seat) => seats.includes(seat));
  return [
    status.fault && printable(status.fault),
    seats.length === 0 && !over && words.watching(titleOf(status.game, language)),
    question && ownAnswer(status) === 'open' && words.asks(wordQuestion(question, language)),
    deadline && isSlow && words.deadline(Math.round(deadline.leftMs / SECOND_MS)),
    absence?.endsByItself === false && words.mayDismiss(list(absence.seats.map(nameOf))),
    status.proposal?.dismissInMs !== undefined &&
      ownAnswer(status) === 'yes' &&
      words.mayStartWithout,
    over && status.evening.games > 1 && words.evening(scoresOf(status)),
  ].filter((fact) => typeof fact === 'string');
}

function scoresOf({ evening }: Status): string {
  const { rounded } = formats[language];
  return evening.players.map(({ name, wins }) => `${printable(name)} ${rounded(wins)}`).join(', ');
}

/** `gone` has those who were seen to leave, so that a return is told from a first arrival. */
function comingsAndGoings(before: Status, now: Status, gone: Set<number>): string[] {
  return now.people.flatMap(({ name, isPresent }, person) => {
    if (isPresent === (before.people[person]?.isPresent ?? false)) return [];
    if (isPresent)
      return (gone.has(person) ? words.back : tableWords[language].hasCome)(printable(name));
    gone.add(person);
    return words.gone(printable(name));
  });
}

function reactionIn({ reaction, people }: Status): string[] {
  const { name } = people[reaction?.by ?? -1] ?? {};
  if (!reaction || name === undefined) return [];
  return [`${printable(name)}: ${tableWords[language].reactions[reaction.what]}`];
}

function newsOf(before: Status | null, now: Status, gone: Set<number>): string[] {
  const known = before
    ? sentencesAbout({ ...before, deadline: before.deadline && now.deadline })
    : [];
  const facts = [
    ...sentencesAbout(now).filter((fact) => !known.includes(fact)),
    ...reactionIn(now),
  ];
  if (!before || before.waiting || now.next !== undefined) return facts;
  const isOff = before.proposal && !now.proposal && now.version === before.version;
  return [...comingsAndGoings(before, now, gone), ...facts, ...(isOff ? [words.declined] : [])];
}

/** Prints who comes and goes, what is asked, and when the connection or a move is lost or has to wait. */
export function tellNews(connection: Connection): void {
  let told: Status | null = null;
  const gone = new Set<number>();
  let isOffline = false;
  let toldLimit: string | undefined;
  connection.on('refused', ({ overtakenBy }) => {
    if (overtakenBy) void print([serverWords[language].overtakenBy[overtakenBy]]);
  });
  connection.subscribe((state: ConnectionSnapshot) => {
    const { status, error } = state.context;
    const limit = limitIn(error);
    if (limit && limit !== toldLimit) void print([printable(limit)]);
    toldLimit = limit;
    // A stranger is only looking at the invitation.
    if (!status || !isMember(status)) return;
    const isLost = state.matches('offline');
    if (isOffline ? state.matches({ connected: 'atTable' }) : isLost) {
      isOffline = isLost;
      void print([words[isLost ? 'offline' : 'online']]);
    }
    if (status !== told) void print(newsOf(told, status, gone));
    const isNewQuestion = status.proposal?.question !== told?.proposal?.question;
    if (isNewQuestion) void proposalAt(status).then(print);
    told = status;
  });
}

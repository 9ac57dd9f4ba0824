import { SECOND_MS } from '../../../machines/core/units.ts';
import { limitIn } from '../../online/logic.ts';
import type { Connection, ConnectionSnapshot } from '../../online/machine.ts';
import type { Status } from '../../online/protocol.ts';
import { formats } from '../../text/format.ts';
import { serverWords } from '../../text/messages/online.ts';
import { printable } from '../../text/printable.ts';
import { language } from '../language.ts';
import { joinWords as words } from '../messages/join.ts';
import { print } from '../output.ts';

/** What is so at a table, beside its game, as sentences. */
function factsOf(status: Status): string[] {
  const { players, seats, proposal, deadline } = status;
  const nameOf = (seat: number): string => printable(players[seat] ?? '');
  if (status.waiting) {
    const names = players.flatMap((name, seat) => (name === null ? [] : nameOf(seat)));
    return [words.waiting(formats[language].list(names), players.length - names.length)];
  }
  const isAsked = proposal && !proposal.seats.some((seat) => seats.includes(seat));
  const isSlow = deadline?.seats.some((seat) => seats.includes(seat));
  return [
    status.fault && printable(status.fault),
    isAsked &&
      words.asks[proposal.what](nameOf(proposal.seats[0] ?? 0), printable(proposal.move ?? '')),
    deadline && isSlow && words.deadline(Math.round(deadline.leftMs / SECOND_MS)),
  ].filter((fact) => typeof fact === 'string');
}

function newsOf(before: Status | null, now: Status): string[] {
  const known = before ? factsOf({ ...before, deadline: before.deadline && now.deadline }) : [];
  const facts = factsOf(now).filter((fact) => !known.includes(fact));
  if (!before || before.waiting || now.over) return facts;
  const comings = now.players.flatMap((name, seat) => {
    const isHere = now.present.includes(seat);
    if (name === null || isHere === before.present.includes(seat)) return [];
    return (isHere ? words.back : words.gone)(printable(name));
  });
  const isOff = before.proposal && !now.proposal && now.version === before.version;
  return [...comings, ...facts, ...(isOff ? [words.declined] : [])];
}

/** Prints who comes and goes, what is asked, and when the line or a move is lost or has to wait. */
export function tellNews(connection: Connection): void {
  let told: Status | null = null;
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
    // Whoever has no seat is only looking at the invitation.
    if (!status?.seats.length) return;
    const isLost = state.matches('offline');
    if (isOffline ? state.matches({ connected: 'atTable' }) : isLost) {
      isOffline = isLost;
      void print([words[isLost ? 'offline' : 'online']]);
    }
    if (status !== told) void print(newsOf(told, status));
    told = status;
  });
}

import type { Language } from '../../../machines/core/language.ts';
import { messageOf } from '../../../machines/core/result.ts';
import { newToken } from '../../online/ids.ts';
import { askOnce, dialling, type Outcome } from '../../online/line.ts';
import { linkTo, readLink } from '../../online/links.ts';
import type { Answer, RequestName } from '../../online/protocol.ts';
import { tableRoutes } from '../../online/routes.ts';
import { serverWords } from '../../text/messages/online.ts';
import { Failure, WrongCall } from '../failure.ts';
import { gameNamed } from '../load.ts';
import { joinWords } from '../messages/join.ts';
import { seatCount, setupFrom, type SetupOptions } from '../newGame.ts';
import { complain, print } from '../output.ts';
import { invitationTo } from './invitation.ts';
import { keepSeat, keptSeats, type KeptSeat } from './keptSeats.ts';

export function granted<Name extends RequestName>(
  outcome: Outcome<Name>,
  language: Language,
): Answer<Name> {
  if (outcome.ok) return outcome.value;
  throw new Failure(outcome.problem?.message ?? serverWords[language].unreachable);
}

export async function remember(seat: KeptSeat, language: Language): Promise<KeptSeat> {
  await keepSeat(seat).catch((error: unknown) =>
    complain(joinWords[language].notKept(messageOf(error))),
  );
  return seat;
}

export interface Wishes extends SetupOptions {
  readonly link: string;
  /** The game of a table to open. */
  readonly new?: string;
  readonly name?: string;
  askName(this: void): Promise<string>;
}

async function openTable(
  server: string,
  named: string,
  wishes: Wishes,
  lang: Language,
): Promise<KeptSeat> {
  const game = await gameNamed(named);
  const withGuest = wishes.seats === undefined ? Math.min(2, game.players.max) : 1;
  const length = seatCount(game, withGuest, wishes) - 1;
  const name = wishes.name ?? (await wishes.askName());
  const players = [{ name }, ...Array.from({ length }, () => ({ open: true }))];
  const setup = setupFrom(game, players, wishes);
  const created = await askOnce(dialling(server), 'create', { game: game.id, setup, lang });
  const { table, token } = granted<'create'>(created, lang);
  await print([joinWords[lang].invite(linkTo(server, tableRoutes.invitation(table)))]);
  return remember({ server, table, token, name }, lang);
}

/** Whether the token holds a seat. Any other refusal ends the command, and no token is erased. */
async function isSeated({ server, table, token }: KeptSeat, lang: Language): Promise<boolean> {
  const attended = await askOnce(dialling(server), 'attend', { table, token, lang });
  if (!attended.ok && attended.problem?.code === 'notSeated') return false;
  return granted<'attend'>(attended, lang).seats.length > 0;
}

/** A token that has lost its seat, or never got one, must not hide one that works. */
async function firstSeated(
  seats: readonly KeptSeat[],
  lang: Language,
): Promise<KeptSeat | undefined> {
  for (const seat of seats) if (await isSeated(seat, lang)) return seat;
  return undefined;
}

async function takeNewSeat(seat: KeptSeat, lang: Language): Promise<KeptSeat> {
  const { server, table, name, token: ownToken } = seat;
  // Kept before the request, whose answer may be lost.
  await remember(seat, lang);
  granted<'join'>(await askOnce(dialling(server), 'join', { table, name, ownToken, lang }), lang);
  return seat;
}

/** Takes up a seat that this user has left, or else a new one. */
export async function takeSeat(wishes: Wishes, lang: Language): Promise<KeptSeat> {
  const { link, new: game, name, askName } = wishes;
  const address = readLink(link);
  if (address && game !== undefined) return openTable(address.server, game, wishes, lang);
  if (address && (wishes.seats ?? wishes.option))
    throw new WrongCall(joinWords[lang].onlyNewTables);
  if (!address?.table) throw new Failure(joinWords[lang].notALink);
  const { server, table, token } = address;
  if (token !== undefined) {
    const seat = { server, table, token, name: name ?? joinWords[lang].guest };
    if (!(await isSeated(seat, lang))) throw new Failure(serverWords[lang].wrongToken);
    return remember(seat, lang);
  }

  const status = granted<'attend'>(
    await askOnce(dialling(server), 'attend', { table, lang }),
    lang,
  );
  if (status.cancelled) throw new Failure(joinWords[lang].cancelled);
  const kept = (await keptSeats(server, table)).filter(
    (seat) => name === undefined || seat.name === name,
  );
  const left = kept.filter(({ isInUse }) => !isInUse);
  // While seats are open, a second terminal is a second player.
  const shared = status.waiting ? [] : kept.filter(({ isInUse }) => isInUse);
  const held = await firstSeated([...left, ...shared], lang);
  if (held) return remember(held, lang);
  if (!status.waiting) throw new Failure(serverWords[lang].tableFull);
  await print(await invitationTo(status, lang));
  return takeNewSeat(
    left[0] ?? { server, table, token: newToken(), name: name ?? (await askName()) },
    lang,
  );
}

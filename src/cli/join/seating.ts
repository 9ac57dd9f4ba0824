import { messageOf } from '../../../machines/core/result.ts';
import { newToken } from '../../online/ids.ts';
import { askOnce, dialling, type Outcome } from '../../online/line.ts';
import { linkTo, readLink } from '../../online/links.ts';
import type { Answer, RequestName } from '../../online/protocol.ts';
import { tableRoutes } from '../../online/routes.ts';
import type { Language } from '../../text/language.ts';
import { serverWords } from '../../text/messages/online.ts';
import { EXIT, Failure } from '../failure.ts';
import { joinWords } from '../messages/join.ts';
import { complain, print } from '../output.ts';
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

export interface Wishes {
  readonly link: string;
  /** The game of a table to open. */
  readonly game?: string;
  readonly name?: string;
  askName(this: void): Promise<string>;
}

async function openTable(
  server: string,
  game: string,
  name: string,
  lang: Language,
): Promise<KeptSeat> {
  const setup = { players: [{ name }, { open: true }] };
  const created = await askOnce(dialling(server), 'create', {
    game,
    setup,
    lang,
  });
  const { table, token } = granted<'create'>(created, lang);
  await print([joinWords[lang].invite(linkTo(server, tableRoutes.invitation(table)))]);
  return remember({ server, table, token, name }, lang);
}

/** Takes up a seat that this user has left, or else a new one. */
export async function takeSeat(
  { link, game, name, askName }: Wishes,
  lang: Language,
): Promise<KeptSeat> {
  const address = readLink(link);
  if (address && game !== undefined)
    return openTable(address.server, game, name ?? (await askName()), lang);
  if (!address?.table) throw new Failure(joinWords[lang].notALink, EXIT.badInput);
  const { server, table } = address;
  if (address.token)
    return remember(
      { server, table, token: address.token, name: name ?? joinWords[lang].guest },
      lang,
    );

  const kept = (await keptSeats(server, table)).filter(
    (seat) => name === undefined || seat.name === name,
  );
  const left = kept.find(({ isInUse }) => !isInUse);
  const seat = left ?? { server, table, token: newToken(), name: name ?? (await askName()) };
  const dial = dialling(server);
  // Asked first, so that a mistyped link leaves no file behind.
  const { waiting } = granted<'attend'>(await askOnce(dial, 'attend', { table, lang }), lang);
  if (!waiting && !left && kept[0]) return remember(kept[0], lang);
  // Kept before the request, whose answer may be lost.
  if (waiting || left) await remember(seat, lang);
  granted<'join'>(
    await askOnce(dial, 'join', { table, name: seat.name, ownToken: seat.token, lang }),
    lang,
  );
  return seat;
}

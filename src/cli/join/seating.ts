import { messageOf } from '../../../machines/core/result.ts';
import { newToken } from '../../online/ids.ts';
import { urlOfRoute } from '../../online/links.ts';
import type { Answer, ProtocolError, RequestName } from '../../online/protocol.ts';
import { tableRoutes } from '../../online/routes.ts';
import { askOnce, socketsTo, type Outcome } from '../../online/socket.ts';
import type { Device } from '../../online/visit/device.ts';
import { serverWords } from '../../text/messages/online.ts';
import { Failure } from '../failure.ts';
import { complain, print } from '../io/output.ts';
import { joinWords } from '../messages/join.ts';
import { language as lang } from '../messages/language.ts';
import { gameNamed } from '../setup/load.ts';
import { seatCount, setupFrom, type SetupOptions } from '../setup/newGame.ts';
import { keepSeat, keptSeats, type KeptSeat } from './keptSeats.ts';

export function reasonOf(error?: ProtocolError | null): string {
  return error?.message ?? serverWords[lang].unreachable;
}

export function answerOrFail<Name extends RequestName>(outcome: Outcome<Name>): Answer<Name> {
  if (outcome.ok) return outcome.value;
  throw new Failure(reasonOf(outcome.problem));
}

async function remember(seat: KeptSeat): Promise<string> {
  await keepSeat(seat).catch((error: unknown) => complain(joinWords.notKept(messageOf(error))));
  return seat.token;
}

export async function openTable(
  server: string,
  named: string,
  options: SetupOptions,
  askName: () => Promise<string>,
): Promise<KeptSeat> {
  const game = await gameNamed(named);
  const withGuest = options.seats === undefined ? Math.min(2, game.players.max) : 1;
  const length = seatCount(game, withGuest, options) - 1;
  const name = await askName();
  const players = [{ name }, ...Array.from({ length }, () => ({ open: true }))];
  const setup = setupFrom(game, players, options);
  const created = await askOnce(socketsTo(server), 'create', { game: game.id, setup, lang });
  const seat = { server, name, ...answerOrFail<'create'>(created) };
  await remember(seat);
  await print([joinWords.invite(urlOfRoute(server, tableRoutes.invitation(seat.table)))]);
  return seat;
}

export interface Seats extends Pick<
  Device,
  'findToken' | 'tokenToJoinWith' | 'keepSeat' | 'changeCode'
> {
  /** The name that was asked for, or that of a seat which this user has left. */
  readonly name?: string;
}

/** This user's seats at a table, or those of one name. No token is erased, and each is tried once. */
export async function seatsAt(server: string, first: string, wanted?: string): Promise<Seats> {
  const kept = (await keptSeats(server, first)).filter((seat) => !wanted || seat.name === wanted);
  const left = kept.filter(({ isInUse }) => !isInUse);
  const tried = new Set<KeptSeat>();
  let ownName = wanted ?? joinWords.guest;
  function sit(table: string, token: string, name = ownName): Promise<string> {
    ownName = name;
    return remember({ server, table, token, name });
  }
  return {
    name: wanted ?? left[0]?.name,
    async findToken(table, isFull) {
      // While seats are open, a second terminal is a second player.
      const seat = [...left, ...(isFull ? kept : [])].find((each) => !tried.has(each));
      if (!seat) return undefined;
      tried.add(seat);
      return sit(table, seat.token, seat.name);
    },
    tokenToJoinWith: (table, name) => sit(table, left[0]?.token ?? newToken(), name),
    async keepSeat(table, token) {
      if (token !== undefined) await sit(table, token);
    },
    async changeCode({ code }, token, isOfLink) {
      if (token !== undefined && !isOfLink) await sit(code, token);
    },
  };
}

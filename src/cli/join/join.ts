import { resolve } from 'node:path';
import { createActor, waitFor } from 'xstate';
import type { Ask } from '../../../machines/core/advisor.ts';
import type { Language } from '../../../machines/core/language.ts';
import { messageOf } from '../../../machines/core/result.ts';
import { advise } from '../../advice/advisors.ts';
import { isGameId, loadGame } from '../../catalog/list.ts';
import { unknownGame } from '../../catalog/open.ts';
import { dialling } from '../../online/line.ts';
import { linkTo } from '../../online/links.ts';
import { connectionMachine, type Connection } from '../../online/machine.ts';
import type { Status } from '../../online/protocol.ts';
import { RemoteHost } from '../../online/RemoteHost.ts';
import { tableRoutes } from '../../online/routes.ts';
import { monotonicTime } from '../../table/time.ts';
import { explain } from '../../text/problems.ts';
import { loadBot, type Bot } from '../bot.ts';
import { EXIT, Failure } from '../failure.ts';
import { watchForLeftovers } from '../leftovers.ts';
import { loadOption } from '../load.ts';
import { joinWords } from '../messages/join.ts';
import type { SetupOptions } from '../newGame.ts';
import { print } from '../output.ts';
import { Keyboard } from '../play/Keyboard.ts';
import { TerminalTable } from '../play/TerminalTable.ts';
import { playAsBot } from './botPlayer.ts';
import type { KeptSeat } from './keptSeats.ts';
import { tellNews } from './news.ts';
import { remember, takeSeat } from './seating.ts';
import { remoteVenue } from './venue.ts';

export interface JoinOptions extends SetupOptions {
  readonly name?: string;
  readonly bot?: string;
  readonly new?: string;
}

type Player = { readonly bot: Bot } | { readonly keyboard: Keyboard };

function failIfTurnedAway(connection: Connection, language: Language): void {
  const state = connection.getSnapshot();
  const { error, status } = state.context;
  if (state.matches('turnedAway')) throw new Failure(error?.message ?? '');
  if (status?.cancelled) throw new Failure(joinWords[language].cancelled);
  if (status?.seats.length === 0) throw new Failure(joinWords[language].seatLost);
}

async function playOn(host: RemoteHost, player: Player, language: Language): Promise<void> {
  const signal = 'keyboard' in player ? player.keyboard.left : undefined;
  const isDecided = (status: Status | null): boolean =>
    status !== null && (!status.waiting || status.seats.length === 0);
  const { context } = await waitFor(host.connection, (state) => isDecided(state.context.status), {
    signal,
  });
  failIfTurnedAway(host.connection, language);
  const { game: id = '', next } = context.status ?? {};
  if (next !== undefined) return;
  if (!isGameId(id)) throw new Failure(explain(unknownGame(id), language));
  const game = await loadGame(id);
  if ('bot' in player) return playAsBot(host, game, player.bot, language);
  const ask: Ask = (question) => advise(id, question);
  const input = { connect: host.connect, ask, time: monotonicTime };
  await new TerminalTable(input, game, player.keyboard, remoteVenue(host, language)).run();
}

/** Stays until the game is over or the player leaves. Returns how the table stood then. */
async function sitAt(
  { server, table, token }: KeptSeat,
  player: Player,
  lang: Language,
): Promise<Status | null> {
  const input = { dial: dialling(server), table, token, screen: 'keyboard' in player, lang };
  const connection = createActor(connectionMachine, { input });
  const host = new RemoteHost(connection, monotonicTime);
  tellNews(connection, lang);
  connection.start();
  try {
    await playOn(host, player, lang);
  } catch (error) {
    const hasLeft = 'keyboard' in player && player.keyboard.left.aborted;
    if (!hasLeft && connection.getSnapshot().status === 'active') throw error;
  } finally {
    connection.stop();
  }
  failIfTurnedAway(connection, lang);
  return connection.getSnapshot().context.status;
}

async function playerFor({ bot }: JoinOptions): Promise<Player> {
  if (bot === undefined) return { keyboard: new Keyboard() };
  try {
    return { bot: await loadBot(resolve(bot)) };
  } catch (error) {
    throw new Failure(messageOf(error));
  }
}

async function visit(link: string, options: JoinOptions, language: Language): Promise<void> {
  const words = joinWords[language];
  const player = await playerFor(options);
  const keyboard = 'keyboard' in player ? player.keyboard : undefined;
  const askName = async (): Promise<string> => {
    const usual = keyboard ? words.guest : 'Bot';
    return (keyboard?.isLive && (await keyboard.ask(words.askName(usual)))?.trim()) || usual;
  };
  try {
    let seat = await takeSeat({ ...options, link, askName }, language);
    let status = await sitAt(seat, player, language);
    while (status?.next !== undefined && !keyboard?.left.aborted) {
      seat = await remember({ ...seat, table: status.next }, language);
      status = await sitAt(seat, player, language);
    }
    const invitation = linkTo(seat.server, tableRoutes.invitation(seat.table));
    if (!status?.over) await print([words.goOn(invitation) + loadOption(status?.game)]);
    if (keyboard?.wasInterrupted) process.exitCode = EXIT.interrupted;
  } finally {
    keyboard?.close();
  }
}

export async function join(link: string, options: JoinOptions, language: Language): Promise<void> {
  const endLeftovers = options.bot === undefined ? undefined : watchForLeftovers();
  try {
    await visit(link, options, language);
  } finally {
    endLeftovers?.();
  }
}
